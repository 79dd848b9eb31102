id: past_retirement_age-limite
title: Âge de la retraite atteint le jour de la clôture
type: green
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: B02 a 60 ans le 31 décembre 2025.
when: On évalue l’engagement au 31 décembre 2025.
then: "Il part à l’âge prévu : rien n’est signalé."
tags: [contrôle, données]
covers: [HYP-05]
pipeline: dbo
inputs:
  census:
    - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, sex: M, birth_date: 1965-12-31, hire_date: 2014-02-17, monthly_salary: 320000}
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  no_anomalies: [past_retirement_age]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: totals.headcount, op: equals, value: 2}
