id: vested_right_deferred-limite
title: Droit à la démission pas encore acquis
type: green
reference: IFRIC agenda decision on IAS 19, 2021
given: La même indemnité n’est due à la démission qu’après 20 ans d’ancienneté, ce que personne n’a atteint.
when: On évalue l’engagement au 31 décembre 2025.
then: "Partir aujourd’hui ne rapporte rien : ifric-2021 est accepté."
tags: [contrôle, rattachement]
covers: [RAT-05]
pipeline: dbo
inputs:
  census:
    - {id: A01, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000, sex: F}
    - {id: B02, birth_date: 1980-06-23, hire_date: 2014-02-17, monthly_salary: 320000, sex: M}
  date: 2025-12-31
  basis: bases/controles.yaml
  plan:
    benefits:
      retirement: {bands: {0: 0.3}, max_months: 5, attribution: ifric-2021}
      withdrawal: {bands: {0: 0.3}, max_months: 5, min_service: 20, attribution: prorata}
expect:
  no_anomalies: [vested_right_deferred]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: totals.headcount, op: equals, value: 2}
