id: invalid_value-signale
title: Naissance un 29 février d’une année non bissextile
type: red
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: B02 serait né le 29 février 1986.
when: On évalue l’engagement au 31 décembre 2025.
then: "Le calcul est refusé : cette date n’existe pas, et n’est pas reportée au 1er mars."
tags: [contrôle, données]
covers: [DON-03]
pipeline: dbo
inputs:
  census:
    - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, sex: M, birth_date: 29/02/1986, hire_date: 2014-02-17, monthly_salary: 320000}
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  anomalies:
    - {code: invalid_value, employee: B02, count: 1, must_mention: 29/02/1986}
