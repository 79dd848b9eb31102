id: hired_too_young-limite
title: Embauche le jour des 14 ans
type: green
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: B02, né le 23 novembre 1986, est entré en apprentissage le 23 novembre 2000.
when: On évalue l’engagement au 31 décembre 2025.
then: La date est acceptée.
tags: [contrôle, données]
covers: [DON-05]
pipeline: dbo
inputs:
  census:
    - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2000-11-23, monthly_salary: 320000}
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  no_anomalies: [hired_too_young]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: totals.headcount, op: equals, value: 2}
