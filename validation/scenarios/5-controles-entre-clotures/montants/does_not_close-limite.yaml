id: does_not_close-limite
title: Bouclage d’une entité qui se vide et d’une entité qui naît
type: green
reference:
  - IAS 19 §140-141
  - ISAP 1 §2.5
given: "A01 est mutée dans une filiale créée en 2025 et B02 prend sa retraite : il ne reste personne en Côte d’Ivoire."
when: On explique la variation de l’engagement sur l’exercice 2025.
then: Les deux entités bouclent, l’une vers zéro, l’autre depuis zéro.
tags: [contrôle, variation, bouclage]
covers: [VAR-01]
pipeline: waterfall
inputs:
  opening:
    census:
      - {id: A01, entity: CI, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
      - {id: B02, entity: CI, sex: M, birth_date: 1965-06-23, hire_date: 2014-02-17, monthly_salary: 320000}
    date: 2024-12-31
    basis: bases/controles.yaml
    plan: ci-interprofessionnelle
  closing:
    census:
      - {id: A01, entity: ML, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 480000}
    date: 2025-12-31
  movements:
    - {id: A01, date: 2025-04-14, kind: transfer}
    - {id: B02, date: 2025-06-30, kind: retirement, paid: 1210000}
  portable_service: true
expect:
  no_anomalies: [does_not_close]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: periods.0.totals.closing, op: equals, value: 1}
    - {path: entities.CI.closing, op: close_to, value: 0, abs: 0.01}
    - {path: entities.CI.unexplained, op: close_to, value: 0, abs: 0.01}
    - {path: entities.ML.opening, op: close_to, value: 0, abs: 0.01}
    - {path: entities.ML.unexplained, op: close_to, value: 0, abs: 0.01}
