id: implausible_age-limite
title: Salarié de 100 ans exactement
type: green
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: B02 a 100 ans le jour de la clôture.
when: On évalue l’engagement au 31 décembre 2025.
then: L’âge est accepté ; seul le dépassement de l’âge de la retraite est signalé.
tags: [contrôle, données]
covers: [DON-05]
pipeline: dbo
inputs:
  census:
    - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, sex: M, birth_date: 1925-12-31, hire_date: 2014-02-17, monthly_salary: 320000}
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  no_anomalies: [implausible_age]
  anomalies:
    - {code: past_retirement_age}
  assertions:
    - {path: anomalies.length, op: equals, value: 1}
    - {path: totals.headcount, op: equals, value: 2}
