id: K-PLAFOND-MONTANT
title: Indemnité plafonnée en montant
type: kill
reference: IAS 19 §70-74
given: >-
  Un demi-mois par année, dans la limite de 33 000 avant charges. Le salarié a 20 ans d’ancienneté, et partira avec
  25.
when: On évalue l’engagement au 31 décembre 2025.
then: Le plafond limite l’indemnité, et arrête le rattachement à l’ancienneté qui suffit à l’atteindre.
tags: [régime]
covers: [REG-12, RAT-03]
oracle: K-PLAFOND-MONTANT
