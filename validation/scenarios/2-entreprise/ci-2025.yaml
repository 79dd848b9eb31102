id: ci-2025
title: "Côte d’Ivoire : évaluation de clôture 2025, avec ses sensibilités"
type: green
reference:
  - IAS 19 §66-69
  - IAS 19 §145
  - AUDCIF (SYSCOHADA) art. 48
given: >-
  Un industriel fictif de 340 salariés, dont la paie sort un CSV à la française. Son accord d’entreprise couvre la
  retraite et le décès, avec un barème propre aux cadres.
when: On évalue l’engagement au 31 décembre 2025.
then: L’engagement de chaque salarié, l’échéancier et les dix sensibilités sont ceux qui ont été approuvés.
tags: [clôture, sensibilités, catégories]
covers: [NRG-01, ANX-01, ANX-02, HYP-06]
pipeline: dbo
inputs:
  census: datasets/mono-entreprise/ci-2025.csv
  date: 2025-12-31
  basis: bases/ci-2025.yaml
  plan: plans/ci-accord-entreprise.yaml
  currency: XOF
  sensitivities: true
expect:
  golden: {abs: 0.01}
  assertions:
    - {path: totals.headcount, op: equals, value: 340}
    - {path: anomalies.length, op: equals, value: 0}
