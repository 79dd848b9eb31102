id: already_left-limite
title: Salarié qui sort le lendemain de la clôture
type: green
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: B02 a une date de sortie au 1er janvier 2026.
when: On évalue l’engagement au 31 décembre 2025.
then: Il est présent à la clôture, et évalué.
tags: [contrôle, données]
covers: [DON-07]
pipeline: dbo
inputs:
  census:
    - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, exit_date: 2026-01-01, monthly_salary: 320000}
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  no_anomalies: [already_left]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: totals.headcount, op: equals, value: 2}
