id: corrected-signale
title: Date de naissance corrigée, avec son motif
type: green
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: Le fichier donne le 1er janvier 1900 pour B02 ; ses réglages rétablissent la vraie date.
when: On évalue l’engagement au 31 décembre 2025.
then: Le calcul aboutit, et la correction reste visible avec son motif.
tags: [contrôle, données]
covers: [DON-07]
pipeline: dbo
inputs:
  census: datasets/controles/avec-correction.csv
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  anomalies:
    - {code: corrected, employee: B02, severity: acknowledged, count: 1, must_mention: registre du personnel}
  assertions:
    - {path: anomalies.length, op: equals, value: 1}
    - {path: totals.headcount, op: equals, value: 2}
