id: category_near_miss-limite
title: Cadres et non-cadres
type: green
reference:
  - IAS 19 §75-76
  - ISAP 1 §2.5
given: La base vise la catégorie « Cadre », et B02 est « Non cadre ».
when: On évalue l’engagement au 31 décembre 2025.
then: "B02 relève clairement des hypothèses générales : rien n’est signalé."
tags: [contrôle, hypothèses]
covers: [HYP-06]
pipeline: dbo
inputs:
  census:
    - {id: A01, category: Cadre, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, category: Non cadre, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 320000}
  date: 2025-12-31
  basis:
    discount: 6%
    salary_growth: 3%
    turnover: 2%
    mortality: {M: cima-h, F: cima-f}
    retirement_age: 60
    charges: 0
    categories:
      Cadre: {retirement_age: 65}
  plan: ci-interprofessionnelle
expect:
  no_anomalies: [category_near_miss]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: totals.headcount, op: equals, value: 2}
