id: K-PLAFOND
title: Plancher, plafond et coefficient de majoration
type: kill
reference: IAS 19 §70-74
given: >-
  Un demi-mois par année, avec un plancher de 3 mois et un plafond de 12, le tout majoré de 10 % ; trois salariés qui
  partiront avec 4, 16 et 35 ans d’ancienneté.
when: On évalue l’engagement au 31 décembre 2025.
then: Le plancher et le plafond s’appliquent d’abord, la majoration ensuite.
tags: [régime, plafond]
covers: [REG-05]
oracle: K-PLAFOND
