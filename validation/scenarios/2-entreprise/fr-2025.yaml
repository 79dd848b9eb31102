id: fr-2025
title: "France : évaluation de clôture 2025, sur un fichier retraité"
type: green
reference:
  - IFRIC agenda decision on IAS 19, 2021
  - ISAP 1 §2.5
given: >-
  Un bureau d’études fictif de 205 personnes, sous la convention Syntec. Une date de naissance est corrigée et un
  stagiaire exclu, chaque fois avec un motif. Les cadres partent un an plus tard.
when: On évalue l’engagement au 31 décembre 2025.
then: Les résultats sont ceux qui ont été approuvés, et les deux retraitements figurent à côté du total.
tags: [clôture, catégories, données]
covers: [NRG-01, DON-07, DON-01]
pipeline: dbo
inputs:
  census: datasets/mono-entreprise/fr-2025.csv
  date: 2025-12-31
  basis: bases/fr-2025.yaml
  plan: fr-syntec
  currency: EUR
expect:
  golden: {abs: 0.01}
  assertions:
    - {path: totals.headcount, op: equals, value: 204}
  anomalies:
    - {code: corrected, employee: S0088}
    - {code: excluded, employee: S0351}
