id: K-AGE-DEPASSE
title: Salarié encore présent après l’âge de la retraite
type: kill
reference: IAS 19 §66-69
given: Un salarié de 62 ans, pour un âge de départ de 60 ans.
when: On évalue l’engagement au 31 décembre 2025.
then: "Il est réputé partir sur-le-champ : toute son indemnité est due, et un avertissement le signale."
tags: [hypothèses, âge]
covers: [HYP-05]
oracle: K-AGE-DEPASSE
