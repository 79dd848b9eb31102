id: K-WATERFALL-C
title: "Variation de l’engagement : hypothèses démographiques, puis financières"
type: kill
reference:
  - IAS 19 §140-141
  - IAS 19 §128
given: >-
  À la clôture, la rotation passe de 4 % à 2 %, l’âge de départ de 60 à 62 ans et le taux d’actualisation de 6 % à
  6,5 %.
when: On explique la variation de l’engagement sur l’exercice 2025.
then: L’effet démographique est mesuré d’abord, à l’ancien taux ; l’effet financier ensuite.
tags: [groupe, variation]
covers: [VAR-03, VAR-02]
oracle: K-WATERFALL-C
