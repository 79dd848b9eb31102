id: K-WATERFALL-B
title: "Variation de l’engagement : un présent, un retraité, un entrant, un muté et une baisse du taux"
type: kill
reference:
  - IAS 19 §140-141
  - IAS 19 §120
  - IAS 19 §128
given: >-
  Deux entités. En Côte d’Ivoire, R prend sa retraite, N est embauché et M est muté au Mali avec son ancienneté. P
  reste au Mali. Le taux d’actualisation passe de 6 % à 5 %.
when: On explique la variation de l’engagement sur l’exercice 2025.
then: Chaque ligne de la variation a le montant attendu, dans la bonne entité, et chaque entité boucle.
tags: [groupe, variation, mutation]
covers: [VAR-01, VAR-02, VAR-03, VAR-05, VAR-06, VAR-07, GRP-03]
oracle: K-WATERFALL-B
