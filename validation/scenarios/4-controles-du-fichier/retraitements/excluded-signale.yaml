id: excluded-signale
title: Stagiaire exclu, avec son motif
type: green
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: Les réglages du fichier excluent B02.
when: On évalue l’engagement au 31 décembre 2025.
then: Il sort de l’effectif, et l’exclusion reste visible avec son motif.
tags: [contrôle, données]
covers: [DON-07]
pipeline: dbo
inputs:
  census: datasets/controles/avec-exclusion.csv
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  anomalies:
    - {code: excluded, employee: B02, severity: acknowledged, count: 1, must_mention: stagiaire}
  assertions:
    - {path: anomalies.length, op: equals, value: 1}
    - {path: totals.headcount, op: equals, value: 1}
