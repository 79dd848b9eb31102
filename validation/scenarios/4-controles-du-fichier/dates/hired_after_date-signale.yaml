id: hired_after_date-signale
title: Embauche le lendemain de la clôture
type: red
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: Le fichier, extrait en janvier, contient B02, embauché le 1er janvier 2026.
when: On évalue l’engagement au 31 décembre 2025.
then: "Le calcul est refusé : il ne fait pas partie de l’effectif de clôture."
tags: [contrôle, données]
covers: [DON-05]
pipeline: dbo
inputs:
  census:
    - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2026-01-01, monthly_salary: 320000}
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  anomalies:
    - {code: hired_after_date, employee: B02, count: 1}
