id: implausible_age-signale
title: Date de naissance par défaut
type: red
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: Faute de date de naissance, la paie a inscrit le 1er janvier 1900 pour B02.
when: On évalue l’engagement au 31 décembre 2025.
then: "Le calcul est refusé : il serait évalué comme un départ immédiat."
tags: [contrôle, données]
covers: [DON-05]
pipeline: dbo
inputs:
  census:
    - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, sex: M, birth_date: 1900-01-01, hire_date: 2014-02-17, monthly_salary: 320000}
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  anomalies:
    - {code: implausible_age, employee: B02, count: 1}
