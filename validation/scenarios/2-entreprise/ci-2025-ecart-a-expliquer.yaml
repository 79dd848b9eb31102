id: ci-2025-ecart-a-expliquer
title: "Côte d’Ivoire : un écart toléré, qui reste à expliquer"
type: green
reference: ISA 540
given: >-
  Les résultats individuels d’un actuaire fictif, qui a fait d’autres choix sans les dire. Ils sont dérivés par un
  modèle d’IA, avec un second programme et sans le moteur.
when: On les rapproche des nôtres, avec une tolérance large.
then: >-
  Personne ne s’écarte de plus de 8 %, mais le total diffère. Dans l’onglet Contre-calcul, « Expliquer l’écart » dit
  pourquoi, et trouve deux salariés dont la tolérance cachait le salaire erroné.
tags: [clôture, rapprochement]
covers: [NRG-02]
pipeline: dbo
inputs:
  census: datasets/mono-entreprise/ci-2025.csv
  date: 2025-12-31
  basis: bases/ci-2025.yaml
  plan: plans/ci-accord-entreprise.yaml
  currency: XOF
expect:
  compare:
    file: datasets/mono-entreprise/ci-2025-autre-actuaire.csv
    key: Matricule
    columns: {dbo: Engagement, service_cost: Coût des services rendus}
    abs: 1
    rel: 8%
