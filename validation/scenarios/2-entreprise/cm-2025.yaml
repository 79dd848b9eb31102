id: cm-2025
title: "Cameroun : évaluation de clôture 2025, sur une courbe de taux"
type: green
reference:
  - IAS 19 §66-69
  - IAS 19 §83
given: >-
  Un distributeur fictif de 215 salariés, sous la convention du commerce. Son classeur Excel porte un titre et une
  ligne de total.
when: On évalue l’engagement au 31 décembre 2025.
then: Le titre et le total sont écartés à la lecture, et les résultats sont ceux qui ont été approuvés.
tags: [clôture, actualisation, excel]
covers: [NRG-01, HYP-03]
pipeline: dbo
inputs:
  census: datasets/mono-entreprise/cm-2025.xlsx
  date: 2025-12-31
  basis: bases/cm-2025.yaml
  plan: cm-commerce-2024
  currency: XAF
expect:
  golden: {abs: 0.01}
  assertions:
    - {path: totals.headcount, op: equals, value: 215}
    - {path: totals.payroll, op: close_to, value: 997158000, abs: 0.01}
