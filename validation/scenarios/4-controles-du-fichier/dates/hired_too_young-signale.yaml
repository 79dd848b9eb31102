id: hired_too_young-signale
title: Embauche la veille des 14 ans
type: red
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: B02, né le 23 novembre 1986, aurait été embauché le 22 novembre 2000.
when: On évalue l’engagement au 31 décembre 2025.
then: "Le calcul est refusé : l’une des deux dates est sans doute fausse."
tags: [contrôle, données]
covers: [DON-05]
pipeline: dbo
inputs:
  census:
    - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2000-11-22, monthly_salary: 320000}
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  anomalies:
    - {code: hired_too_young, employee: B02, count: 1}
