id: exit_before_hire-signale
title: Sortie la veille de l’embauche
type: red
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: B02, embauché le 17 février 2014, serait sorti le 16.
when: On évalue l’engagement au 31 décembre 2025.
then: "Le calcul est refusé : la date de sortie est peut-être celle d’un contrat précédent."
tags: [contrôle, données]
covers: [DON-05]
pipeline: dbo
inputs:
  census:
    - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, exit_date: 2014-02-16, monthly_salary: 320000}
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  anomalies:
    - {code: exit_before_hire, employee: B02, count: 1}
