id: ci-2025-totaux-declares
title: "Côte d’Ivoire : rapprochement avec les seuls totaux d’un tiers"
type: green
reference:
  - ISA 500
  - ASOP 56 §3.6
given: >-
  Trois totaux, arrondis au millier de francs, sans détail par salarié. Ce sont les sommes des colonnes du second
  calcul, dérivé par un modèle d’IA. Ils tiennent la place de ceux d’un rapport d’actuaire.
when: On les rapproche des totaux calculés.
then: Chacun est retrouvé, à son arrondi près. Des écarts individuels pourraient s’y compenser.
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
  reported:
    source: Totaux du second calcul au 31/12/2025, dérivé par un modèle d’IA
    figures:
      - {path: totals.dbo, value: 406033000, abs: 500}
      - {path: totals.service_cost, value: 29948000, abs: 500}
      - {path: totals.interest_cost, value: 24920000, abs: 500}
