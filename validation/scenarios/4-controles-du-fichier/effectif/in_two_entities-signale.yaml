id: in_two_entities-signale
title: Salarié présent dans deux entités
type: red
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: Muté au Mali, B02 figure encore dans l’effectif ivoirien.
when: On évalue l’engagement au 31 décembre 2025.
then: "Le calcul est refusé : le groupe le provisionnerait deux fois."
tags: [contrôle, données]
covers: [DON-04]
pipeline: dbo
inputs:
  census:
    - {id: A01, entity: CI, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, entity: CI, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 320000}
    - {id: B02, entity: ML, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 320000}
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  anomalies:
    - {code: in_two_entities, employee: B02, count: 1}
