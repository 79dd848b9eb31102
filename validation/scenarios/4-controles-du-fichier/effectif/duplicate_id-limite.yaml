id: duplicate_id-limite
title: Matricules qui ne diffèrent que par des zéros de tête
type: green
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: Deux salariés portent les matricules 0012 et 12.
when: On évalue l’engagement au 31 décembre 2025.
then: "Un matricule est un texte : ce sont deux personnes."
tags: [contrôle, données]
covers: [DON-04]
pipeline: dbo
inputs:
  census:
    - {id: "0012", sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: 12, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 320000}
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  no_anomalies: [duplicate_id]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: totals.headcount, op: equals, value: 2}
