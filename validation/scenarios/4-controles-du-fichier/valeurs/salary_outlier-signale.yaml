id: salary_outlier-signale
title: Trois zéros de trop
type: green
reference:
  - ASOP 23
  - ISAP 1 §2.5
given: Le salaire de D04 est de 380 000 000 par mois, quand les autres vont de 280 000 à 450 000.
when: On évalue l’engagement au 31 décembre 2025.
then: "Le calcul aboutit, avec un avertissement qui nomme D04."
tags: [contrôle, données]
covers: [DON-06]
pipeline: dbo
inputs:
  census:
    - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 320000}
    - {id: C03, sex: F, birth_date: 1990-06-05, hire_date: 2018-03-12, monthly_salary: 280000}
    - {id: D04, sex: M, birth_date: 1972-01-30, hire_date: 2001-10-01, monthly_salary: 380000000}
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  anomalies:
    - {code: salary_outlier, employee: D04, severity: warning, count: 1}
  assertions:
    - {path: anomalies.length, op: equals, value: 1}
    - {path: totals.headcount, op: equals, value: 4}
