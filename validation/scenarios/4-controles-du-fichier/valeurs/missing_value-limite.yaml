id: missing_value-limite
title: Sexe manquant, quand la table de mortalité est unique
type: green
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: Le sexe de B02 est vide, mais la même table s’applique à tous.
when: On évalue l’engagement au 31 décembre 2025.
then: "Le calcul n’a pas besoin de cette donnée : rien n’est signalé."
tags: [contrôle, données]
covers: [DON-03]
pipeline: dbo
inputs:
  census:
    - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, sex: "", birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 320000}
  date: 2025-12-31
  basis:
    discount: 6%
    salary_growth: 3%
    turnover: 2%
    mortality: cima-f
    retirement_age: 60
    charges: 0
  plan: ci-interprofessionnelle
expect:
  no_anomalies: [missing_value]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: totals.headcount, op: equals, value: 2}
