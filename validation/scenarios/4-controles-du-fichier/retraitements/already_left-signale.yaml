id: already_left-signale
title: Salarié sorti le jour de la clôture
type: green
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: B02 figure encore dans le fichier, avec une sortie au 31 décembre 2025.
when: On évalue l’engagement au 31 décembre 2025.
then: Il est écarté de l’effectif, avec un avertissement.
tags: [contrôle, données]
covers: [DON-07]
pipeline: dbo
inputs:
  census:
    - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, exit_date: 2025-12-31, monthly_salary: 320000}
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  anomalies:
    - {code: already_left, employee: B02, severity: warning, count: 1}
  assertions:
    - {path: anomalies.length, op: equals, value: 1}
    - {path: totals.headcount, op: equals, value: 1}
