id: K-IAS19-68-VARIATION
title: "De l’ouverture à la clôture : la troisième année de l’exemple d’IAS 19 §68"
type: kill
reference:
  - IAS 19 §68
  - IAS 19 §140-141
given: >-
  Le salarié de l’exemple de la norme, à la fin de sa deuxième puis de sa troisième année ; tout se passe comme prévu.
when: On explique la variation de l’engagement sur l’exercice 2025.
then: L’engagement passe de 196 à 324 par 108 de services rendus et 20 de coût financier, sans écart actuariel.
tags: [publié, variation]
covers: [VAR-01]
oracle: K-IAS19-68-VARIATION
