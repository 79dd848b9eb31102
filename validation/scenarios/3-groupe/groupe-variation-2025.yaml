id: groupe-variation-2025
title: "Groupe : variation de l’engagement en 2025, chaque entité boucle"
type: green
reference:
  - IAS 19 §140-141
  - IAS 19 §99-103
  - IAS 19 §128
given: >-
  Les clôtures 2024 et 2025. Les taux d’actualisation changent ; la filiale ivoirienne revoit sa rotation et améliore
  son barème ; deux salariés sont mutés entre la Côte d’Ivoire et le Mali.
when: On explique la variation de l’engagement sur l’exercice 2025.
then: >-
  Dans chaque entité, les lignes mènent de l’ouverture à une clôture évaluée séparément, sans reste. Chacune est celle
  qui a été approuvée.
tags: [groupe, variation, mutation, bouclage]
covers: [NRG-01, VAR-01, VAR-04, VAR-06]
pipeline: waterfall
inputs:
  opening: {from: groupe-variation-2024}
  closing:
    census: datasets/multi-entites/groupe-2025.csv
    date: 2025-12-31
    entities:
      CI: {basis: bases/groupe/ci-2025.yaml, plan: plans/ci-avenant-2025.yaml}
      ML: {basis: bases/groupe/ml-2025.yaml, plan: ml-code-du-travail}
      FR: {basis: bases/groupe/fr-2025.yaml, plan: fr-syntec, exchange_rate: 655.957}
  movements: datasets/multi-entites/mouvements.csv
  acknowledge:
    - {code: movements_outside_period, reason: Le journal couvre aussi l’exercice 2024.}
  portable_service: true
  currency: XOF
expect:
  golden: {abs: 0.01}
  assertions:
    - {path: entities.CI.unexplained, op: close_to, value: 0, abs: 0.01}
    - {path: entities.ML.unexplained, op: close_to, value: 0, abs: 0.01}
    - {path: entities.FR.unexplained, op: close_to, value: 0, abs: 0.01}
    - {path: totals.unexplained, op: close_to, value: 0, abs: 0.01}
  no_anomalies: [does_not_close]
