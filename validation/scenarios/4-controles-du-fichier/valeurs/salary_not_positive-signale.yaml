id: salary_not_positive-signale
title: Salaire nul
type: red
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: Le salaire de B02 vaut 0, comme souvent pour un contrat suspendu.
when: On évalue l’engagement au 31 décembre 2025.
then: "Le calcul est refusé : ses droits disparaîtraient du total."
tags: [contrôle, données]
covers: [DON-06]
pipeline: dbo
inputs:
  census:
    - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 0}
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  anomalies:
    - {code: salary_not_positive, employee: B02, count: 1}
