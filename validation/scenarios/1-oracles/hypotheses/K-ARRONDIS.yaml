id: K-ARRONDIS
title: Âge arrondi au plus proche, ancienneté en années révolues
type: kill
reference: IAS 19 §66-69
given: Un salarié de 54 ans et demi, qui compte 19 ans et 9 mois d’ancienneté.
when: On évalue l’engagement au 31 décembre 2025.
then: Il est évalué à 55 ans, avec 19 ans d’ancienneté.
tags: [hypothèses, âge]
covers: [MET-03]
oracle: K-ARRONDIS
