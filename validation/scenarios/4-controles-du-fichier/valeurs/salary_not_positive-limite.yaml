id: salary_not_positive-limite
title: Salaire d’un franc
type: green
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: Le salaire de B02 vaut 1.
when: On évalue l’engagement au 31 décembre 2025.
then: "Le salaire est positif : il est évalué tel quel."
tags: [contrôle, données]
covers: [DON-06]
pipeline: dbo
inputs:
  census:
    - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 1}
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  no_anomalies: [salary_not_positive]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: totals.headcount, op: equals, value: 2}
