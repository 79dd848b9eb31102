id: groupe-2025
title: "Groupe : évaluation consolidée 2025, à partir d’un fichier par entité"
type: green
reference:
  - IAS 19 §66-69
  - IAS 19 §147
given: >-
  Un groupe fictif présent en Côte d’Ivoire, au Mali et en France. Chaque filiale envoie son fichier, dans sa monnaie,
  et a ses hypothèses et son barème.
when: On évalue l’engagement du groupe au 31 décembre 2025, en francs CFA.
then: Les résultats par salarié, par entité et pour le groupe sont ceux qui ont été approuvés.
tags: [groupe, clôture, change]
covers: [NRG-01, GRP-01]
pipeline: dbo
inputs:
  census:
    files:
      CI: datasets/multi-entites/par-entite/ci-2025.csv
      ML: datasets/multi-entites/par-entite/ml-2025.csv
      FR: datasets/multi-entites/par-entite/fr-2025.csv
    ids: group
  date: 2025-12-31
  entities:
    CI: {basis: bases/groupe/ci-2025.yaml, plan: plans/ci-avenant-2025.yaml}
    ML: {basis: bases/groupe/ml-2025.yaml, plan: ml-code-du-travail}
    FR: {basis: bases/groupe/fr-2025.yaml, plan: fr-syntec, exchange_rate: 655.957}
  currency: XOF
expect:
  golden: {abs: 0.01}
  assertions:
    - {path: entities.CI.headcount, op: equals, value: 122}
    - {path: entities.ML.headcount, op: equals, value: 65}
    - {path: entities.FR.headcount, op: equals, value: 36}
    - {path: anomalies.length, op: equals, value: 0}
