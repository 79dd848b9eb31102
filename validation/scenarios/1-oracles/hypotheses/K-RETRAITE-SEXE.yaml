id: K-RETRAITE-SEXE
title: Âge de départ selon le sexe
type: kill
reference: IAS 19 §75-76
given: Un homme et une femme de 55 ans. Les hommes partent à 65 ans, les femmes à 60 ans.
when: On évalue l’engagement au 31 décembre 2025.
then: Chacun part à l’âge de son sexe.
tags: [hypothèses]
covers: [HYP-05]
oracle: K-RETRAITE-SEXE
