id: payment_missing-limite
title: Indemnité déclarée nulle
type: green
reference:
  - IAS 19 §140-141
  - ISAP 1 §2.5
given: B02 part à la retraite en juin, et le journal indique 0.
when: On explique la variation de l’engagement sur l’exercice 2025.
then: "Zéro est une réponse : le calcul aboutit, sans prestation versée."
tags: [contrôle, variation]
covers: [RAP-04]
pipeline: waterfall
inputs:
  opening:
    census:
      - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
      - {id: B02, sex: M, birth_date: 1965-06-23, hire_date: 2014-02-17, monthly_salary: 320000}
    date: 2024-12-31
    basis: bases/controles.yaml
    plan: ci-interprofessionnelle
  closing:
    census:
      - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    date: 2025-12-31
  movements:
    - {id: B02, date: 2025-06-30, kind: retirement, paid: 0}
expect:
  no_anomalies: [payment_missing]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: periods.0.totals.closing, op: equals, value: 1}
    - {path: totals.benefits_paid, op: close_to, value: 0, abs: 0.01}
