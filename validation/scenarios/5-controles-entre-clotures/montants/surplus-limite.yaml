id: surplus-limite
title: Actifs égaux à l’engagement
type: green
reference: IAS 19 §64
given: Le fonds vaut 5 300 000 à la clôture, comme l’engagement.
when: On explique la variation de l’engagement sur l’exercice 2025.
then: "Il n’y a pas d’excédent : rien n’est signalé."
tags: [contrôle, variation]
covers: [VAR-13]
pipeline: waterfall
inputs:
  opening:
    census:
      - {id: A01, birth_date: 1969-12-31, hire_date: 2004-12-31, monthly_salary: 400000, entity: CI}
      - {id: B02, birth_date: 1974-12-31, hire_date: 2014-12-31, monthly_salary: 200000, entity: CI}
    date: 2024-12-31
    basis:
      discount: 0
      salary_growth: 0
      turnover: 0
      mortality: none
      retirement_age: 60
      charges: 0
    plan:
      benefits:
        retirement: {bands: {0: 0.5}, attribution: prorata}
  closing:
    census:
      - {id: A01, birth_date: 1969-12-31, hire_date: 2004-12-31, monthly_salary: 400000, entity: CI}
      - {id: B02, birth_date: 1974-12-31, hire_date: 2014-12-31, monthly_salary: 200000, entity: CI}
    date: 2025-12-31
  assets:
    CI: {opening: 4000000, contributions: 1000000, benefits_paid: 0, closing: 5300000}
expect:
  no_anomalies: [surplus]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: periods.0.totals.opening, op: equals, value: 2}
