id: duplicate_id-signale
title: Matricule en double
type: red
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: B02 figure sur deux lignes, l’une avant son augmentation, l’autre après.
when: On évalue l’engagement au 31 décembre 2025.
then: "Le calcul est refusé : il serait compté deux fois."
tags: [contrôle, données]
covers: [DON-04]
pipeline: dbo
inputs:
  census:
    - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 320000}
    - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 335000}
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  anomalies:
    - {code: duplicate_id, employee: B02, count: 1}
