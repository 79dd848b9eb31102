id: age_outside_table-limite
title: Salarié au premier âge de la table de mortalité
type: green
reference:
  - IAS 19 §75-76
  - ISAP 1 §2.10
given: La table, fictive, commence à 40 ans ; B02 les a le jour de la clôture.
when: On évalue l’engagement au 31 décembre 2025.
then: La table couvre toute sa projection.
tags: [contrôle, hypothèses]
covers: [DON-08]
pipeline: dbo
inputs:
  census:
    - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, sex: M, birth_date: 1985-12-31, hire_date: 2014-02-17, monthly_salary: 320000}
  date: 2025-12-31
  basis:
    discount: 6%
    salary_growth: 3%
    turnover: 2%
    mortality: tables/mortalite-des-40-ans.csv
    retirement_age: 60
    charges: 0
  plan: ci-interprofessionnelle
expect:
  no_anomalies: [age_outside_table]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: totals.headcount, op: equals, value: 2}
