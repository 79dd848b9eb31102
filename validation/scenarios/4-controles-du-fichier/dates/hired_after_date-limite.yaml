id: hired_after_date-limite
title: Embauche le jour de la clôture
type: green
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: B02 est embauché le 31 décembre 2025.
when: On évalue l’engagement au 31 décembre 2025.
then: Il compte dans l’effectif, avec un engagement nul.
tags: [contrôle, données]
covers: [DON-05]
pipeline: dbo
inputs:
  census:
    - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2025-12-31, monthly_salary: 320000}
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  no_anomalies: [hired_after_date]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: totals.headcount, op: equals, value: 2}
    - {path: employees.B02.dbo, op: close_to, value: 0, abs: 0.01}
