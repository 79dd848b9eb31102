id: surplus-signale
title: Actifs supérieurs à l’engagement
type: green
reference: IAS 19 §64
given: Le fonds vaut 5 300 001 à la clôture, pour un engagement de 5 300 000.
when: On explique la variation de l’engagement sur l’exercice 2025.
then: "Le calcul aboutit, avec un avertissement : le plafond de l’actif n’est pas appliqué."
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
    CI: {opening: 4000000, contributions: 1000000, benefits_paid: 0, closing: 5300001}
expect:
  anomalies:
    - {code: surplus, count: 1}
  assertions:
    - {path: anomalies.length, op: equals, value: 1}
    - {path: periods.0.totals.opening, op: equals, value: 2}
