id: mixed_currencies-limite
title: Salaires médians dans un rapport de 50 exactement
type: green
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: Une entité paie 4 500 000 par mois, l’autre 90 000.
when: On évalue l’engagement au 31 décembre 2025.
then: "Le rapport ne dépasse pas 50 : rien n’est signalé."
tags: [contrôle, données]
covers: [DON-06]
pipeline: dbo
inputs:
  census:
    - {id: A01, entity: Holding, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 4500000}
    - {id: B02, entity: Plantation, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 90000}
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  no_anomalies: [mixed_currencies]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: totals.headcount, op: equals, value: 2}
