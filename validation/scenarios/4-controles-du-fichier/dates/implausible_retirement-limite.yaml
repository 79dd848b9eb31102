id: implausible_retirement-limite
title: Retraite prévue le jour de l’embauche
type: green
reference: ISAP 1 §2.5
given: Le fichier fait partir B02 le 17 février 2014, jour de son embauche.
when: On évalue l’engagement au 31 décembre 2025.
then: "La date est passée sans précéder l’embauche : il est évalué comme un départ immédiat."
tags: [contrôle, données]
covers: [DON-05]
pipeline: dbo
inputs:
  census:
    - {id: A01, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000, sex: F}
    - {id: B02, birth_date: 1980-06-23, hire_date: 2014-02-17, monthly_salary: 320000, sex: M, retirement_date: 2014-02-17}
  date: 2025-12-31
  basis:
    discount: 6%
    salary_growth: 0
    turnover: 0
    mortality: none
    retirement_age: {census: true, otherwise: 60}
    charges: 0
  plan: ci-interprofessionnelle
expect:
  no_anomalies: [implausible_retirement]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: totals.headcount, op: equals, value: 2}
