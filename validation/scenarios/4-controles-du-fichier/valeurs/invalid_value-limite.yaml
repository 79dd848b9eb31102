id: invalid_value-limite
title: Naissance un 29 février d’une année bissextile
type: green
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: B02 est né le 29 février 1988.
when: On évalue l’engagement au 31 décembre 2025.
then: La date est acceptée.
tags: [contrôle, données]
covers: [DON-03]
pipeline: dbo
inputs:
  census:
    - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, sex: M, birth_date: 29/02/1988, hire_date: 2014-02-17, monthly_salary: 320000}
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  no_anomalies: [invalid_value]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: totals.headcount, op: equals, value: 2}
