id: empty_census-limite
title: Fichier d’un seul salarié
type: green
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: L’entreprise n’emploie qu’une personne.
when: On évalue l’engagement au 31 décembre 2025.
then: Elle est évaluée.
tags: [contrôle, données]
covers: [DON-04]
pipeline: dbo
inputs:
  census:
    - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  no_anomalies: [empty_census]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: totals.headcount, op: equals, value: 1}
