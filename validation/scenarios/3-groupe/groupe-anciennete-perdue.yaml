id: groupe-anciennete-perdue
title: "Groupe : une mutation efface une ancienneté que l’accord de mobilité maintient"
type: red
reference:
  - IAS 19 §70-74
  - ISAP 1 §2.5
given: >-
  L’accord de mobilité du groupe maintient l’ancienneté. La paie malienne a pourtant saisi G0100, muté de Côte
  d’Ivoire, avec sa date d’arrivée (01/03/2025) au lieu de sa date d’ancienneté (01/09/2013).
when: On explique la variation de l’engagement sur l’exercice 2025.
then: >-
  Le calcul est refusé et le salarié désigné. Sans ce contrôle, ses droits disparaîtraient dans un gain actuariel.
tags: [groupe, variation, mutation]
covers: [RAP-02]
pipeline: waterfall
inputs:
  opening:
    census: datasets/multi-entites/groupe-2024.csv
    date: 2024-12-31
    entities:
      CI: {basis: bases/groupe/ci-2024.yaml, plan: ci-interprofessionnelle}
      ML: {basis: bases/groupe/ml-2024.yaml, plan: ml-code-du-travail}
      FR: {basis: bases/groupe/fr-2024.yaml, plan: fr-syntec, exchange_rate: 655.957}
  closing:
    census:
      files:
        CI: datasets/multi-entites/par-entite/ci-2025.csv
        ML: datasets/multi-entites/par-entite/ml-2025-anciennete-perdue.csv
        FR: datasets/multi-entites/par-entite/fr-2025.csv
      ids: group
    date: 2025-12-31
    entities:
      CI: {basis: bases/groupe/ci-2025.yaml, plan: plans/ci-avenant-2025.yaml}
      ML: {basis: bases/groupe/ml-2025.yaml, plan: ml-code-du-travail}
      FR: {basis: bases/groupe/fr-2025.yaml, plan: fr-syntec, exchange_rate: 655.957}
  movements: datasets/multi-entites/mouvements.csv
  portable_service: true
  currency: XOF
expect:
  anomalies:
    - {code: seniority_reset_on_transfer, employee: G0100, count: 1}
