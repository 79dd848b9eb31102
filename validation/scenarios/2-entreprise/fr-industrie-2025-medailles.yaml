id: fr-industrie-2025-medailles
title: "France : médailles du travail de la même usine"
type: green
reference: IAS 19 §153-156
given: La même usine verse un forfait indexé à 20, 30, 35 et 40 ans d’ancienneté.
when: On évalue l’engagement au 31 décembre 2025.
then: Les résultats sont ceux qui ont été approuvés.
tags: [clôture, régime]
covers: [NRG-01, REG-13]
pipeline: dbo
inputs:
  census: datasets/mono-entreprise/fr-industrie-2025.csv
  date: 2025-12-31
  basis: bases/fr-industrie-2025.yaml
  plan: plans/fr-industrie-medailles.yaml
  currency: EUR
expect:
  golden: {abs: 0.01}
  assertions:
    - {path: totals.headcount, op: equals, value: 90}
    - {path: anomalies.length, op: equals, value: 0}
