id: groupe-variation-2024
title: "Groupe : variation de l’engagement en 2024"
type: green
reference:
  - IAS 19 §140-141
  - IAS 19 §120
given: >-
  Les clôtures 2023 et 2024. Les taux d’actualisation changent, et deux salariés ivoiriens sont mutés au Mali, dont un
  sous un nouveau matricule.
when: On explique la variation de l’engagement sur l’exercice 2024.
then: >-
  Chaque ligne est celle qui a été approuvée. L’effet démographique et le coût des services passés ne viennent que des
  deux mutés, qui passent sous les hypothèses et le barème maliens.
tags: [groupe, variation, mutation]
covers: [NRG-01, VAR-01, VAR-03]
pipeline: waterfall
inputs:
  opening:
    census: datasets/multi-entites/groupe-2023.csv
    date: 2023-12-31
    entities:
      CI: {basis: bases/groupe/ci-2023.yaml, plan: ci-interprofessionnelle}
      ML: {basis: bases/groupe/ml-2023.yaml, plan: ml-code-du-travail}
      FR: {basis: bases/groupe/fr-2023.yaml, plan: fr-syntec, exchange_rate: 655.957}
  closing:
    census: datasets/multi-entites/groupe-2024.csv
    date: 2024-12-31
    entities:
      CI: {basis: bases/groupe/ci-2024.yaml, plan: ci-interprofessionnelle}
      ML: {basis: bases/groupe/ml-2024.yaml, plan: ml-code-du-travail}
      FR: {basis: bases/groupe/fr-2024.yaml, plan: fr-syntec, exchange_rate: 655.957}
  movements: datasets/multi-entites/mouvements.csv
  acknowledge:
    - {code: movements_outside_period, reason: Le journal couvre aussi l’exercice 2025.}
  portable_service: true
  currency: XOF
expect:
  golden: {abs: 0.01}
  assertions:
    - {path: anomalies.length, op: lte, value: 1}
    - {path: entities.CI.demographic, op: close_to, value: 0, abs: 0.01}
    - {path: entities.CI.past_service_cost, op: close_to, value: 0, abs: 0.01}
    - {path: entities.FR.demographic, op: close_to, value: 0, abs: 0.01}
    - {path: entities.FR.past_service_cost, op: close_to, value: 0, abs: 0.01}
