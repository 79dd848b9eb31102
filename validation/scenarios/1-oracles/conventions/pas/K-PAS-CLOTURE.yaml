id: K-PAS-CLOTURE
title: Projection d’une clôture à la suivante
type: kill
reference: IAS 19 §66-69
given: >-
  Un salarié de 58 ans et 9 mois, et une rotation de 10 % à 58 ans, de 20 % à 59 ans. La base retient projection:
  anniversaries.
when: On évalue l’engagement au 31 décembre 2025.
then: La probabilité de présence se calcule d’une clôture à la suivante.
tags: [convention]
covers: [CNV-02]
oracle: K-PAS-CLOTURE
