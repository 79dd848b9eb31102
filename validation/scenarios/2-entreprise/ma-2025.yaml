id: ma-2025
title: "Maroc : prime d’ancienneté et charges plafonnées"
type: green
reference: IAS 19 §66-69
given: >-
  Une société fictive de 70 personnes. La prime d’ancienneté grossit le salaire de départ, et le taux de charges
  baisse par tranches de salaire.
when: On évalue l’engagement au 31 décembre 2025.
then: Les résultats sont ceux qui ont été approuvés.
tags: [clôture, régime]
covers: [NRG-01, REG-09, HYP-07]
pipeline: dbo
inputs:
  census: datasets/mono-entreprise/ma-2025.csv
  date: 2025-12-31
  basis: bases/ma-2025.yaml
  plan: plans/ma-accord.yaml
  currency: MAD
expect:
  golden: {abs: 0.01}
  assertions:
    - {path: totals.headcount, op: equals, value: 70}
    - {path: anomalies.length, op: equals, value: 0}
