id: missing_value-signale
title: Salaire manquant
type: red
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: Le salaire de B02 est vide.
when: On évalue l’engagement au 31 décembre 2025.
then: "Le calcul est refusé : un salaire absent n’est jamais compté pour zéro."
tags: [contrôle, données]
covers: [DON-03]
pipeline: dbo
inputs:
  census:
    - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: ""}
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  anomalies:
    - {code: missing_value, employee: B02, count: 1}
