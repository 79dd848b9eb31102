id: fr-industrie-2025
title: "France : indemnités de fin de carrière d’une usine"
type: green
reference: IAS 19 §66-69
given: >-
  Une usine fictive de 90 personnes, dont des temps partiels. L’âge de départ dépend de l’année de naissance, et le
  plus favorable de deux barèmes s’applique.
when: On évalue l’engagement au 31 décembre 2025.
then: Les résultats sont ceux qui ont été approuvés.
tags: [clôture, catégories]
covers: [NRG-01, REG-04, REG-10]
pipeline: dbo
inputs:
  census: datasets/mono-entreprise/fr-industrie-2025.csv
  date: 2025-12-31
  basis: bases/fr-industrie-2025.yaml
  plan: plans/fr-industrie.yaml
  currency: EUR
expect:
  golden: {abs: 0.01}
  assertions:
    - {path: totals.headcount, op: equals, value: 90}
    - {path: anomalies.length, op: equals, value: 0}
