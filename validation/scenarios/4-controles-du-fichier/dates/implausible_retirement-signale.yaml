id: implausible_retirement-signale
title: Retraite prévue la veille de l’embauche
type: red
reference: ISAP 1 §2.5
given: Le fichier fait partir B02 le 16 février 2014, la veille de son embauche.
when: On évalue l’engagement au 31 décembre 2025.
then: "Le calcul est refusé : cette date est une erreur de saisie."
tags: [contrôle, données]
covers: [DON-05]
pipeline: dbo
inputs:
  census:
    - {id: A01, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000, sex: F}
    - {id: B02, birth_date: 1980-06-23, hire_date: 2014-02-17, monthly_salary: 320000, sex: M, retirement_date: 2014-02-16}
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
  anomalies:
    - {code: implausible_retirement, employee: B02, count: 1}
