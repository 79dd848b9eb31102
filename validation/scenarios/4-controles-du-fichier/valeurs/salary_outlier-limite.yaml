id: salary_outlier-limite
title: Un directeur bien payé
type: green
reference:
  - ASOP 23
  - ISAP 1 §2.5
given: D04 gagne 7 700 000 par mois, soit vingt fois le salaire médian.
when: On évalue l’engagement au 31 décembre 2025.
then: "L’écart reste plausible : rien n’est signalé."
tags: [contrôle, données]
covers: [DON-06]
pipeline: dbo
inputs:
  census:
    - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 320000}
    - {id: C03, sex: F, birth_date: 1990-06-05, hire_date: 2018-03-12, monthly_salary: 280000}
    - {id: D04, sex: M, birth_date: 1972-01-30, hire_date: 2001-10-01, monthly_salary: 7700000}
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  no_anomalies: [salary_outlier]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: totals.headcount, op: equals, value: 4}
