id: payment_outside_plan-limite
title: Départ sans indemnité sous un régime de retraite
type: green
reference: IAS 19 §140-141
given: B02 démissionne, et le journal indique 0.
when: On explique la variation de l’engagement sur l’exercice 2025.
then: "Rien n’est versé hors du régime : rien n’est signalé."
tags: [contrôle, variation]
covers: [VAR-11]
pipeline: waterfall
inputs:
  opening:
    census:
      - {id: A01, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000, sex: F}
      - {id: B02, birth_date: 1980-06-23, hire_date: 2014-02-17, monthly_salary: 320000, sex: M}
    date: 2024-12-31
    basis: bases/controles.yaml
    plan: ci-interprofessionnelle
  closing:
    census:
      - {id: A01, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000, sex: F}
    date: 2025-12-31
  movements:
    - {id: B02, date: 2025-06-30, kind: withdrawal, paid: 0}
expect:
  no_anomalies: [payment_outside_plan]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: periods.0.totals.opening, op: equals, value: 2}
