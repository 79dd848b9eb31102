id: in-2025
title: "Inde : gratuity plafonnée"
type: green
reference: IAS 19 §73
given: >-
  Une société fictive de 70 personnes. La gratuity est due à la retraite, au décès et à la démission, sur une
  ancienneté arrondie et dans la limite d’un montant.
when: On évalue l’engagement au 31 décembre 2025.
then: Les résultats sont ceux qui ont été approuvés.
tags: [clôture, régime]
covers: [NRG-01, REG-12, REG-06]
pipeline: dbo
inputs:
  census: datasets/mono-entreprise/in-2025.csv
  date: 2025-12-31
  basis: bases/in-2025.yaml
  plan: plans/in-gratuity.yaml
  currency: INR
expect:
  golden: {abs: 0.01}
  assertions:
    - {path: totals.headcount, op: equals, value: 70}
    - {path: anomalies.length, op: equals, value: 0}
