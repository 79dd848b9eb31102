id: excluded-limite
title: Ligne de total au bas du fichier
type: green
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: Le fichier se termine par une ligne vide et un total.
when: On évalue l’engagement au 31 décembre 2025.
then: "Ces lignes ne sont pas des salariés : les écarter n’est pas une exclusion."
tags: [contrôle, données]
covers: [DON-07]
pipeline: dbo
inputs:
  census: datasets/controles/avec-total.csv
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  no_anomalies: [excluded]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: totals.headcount, op: equals, value: 2}
