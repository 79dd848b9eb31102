id: back_loaded-limite
title: Barème qui progresse d’un quart
type: green
reference: IAS 19 §70
given: Les droits suivent la formule du régime, qui passe de 40 % à 50 % de mois par an.
when: On évalue l’engagement au 31 décembre 2025.
then: "La hausse ne dépasse pas un quart : rien n’est signalé."
tags: [contrôle, rattachement]
covers: [RAT-06]
pipeline: dbo
inputs:
  census:
    - {id: A01, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000, sex: F}
    - {id: B02, birth_date: 1980-06-23, hire_date: 2014-02-17, monthly_salary: 320000, sex: M}
  date: 2025-12-31
  basis: bases/controles.yaml
  plan:
    benefits:
      retirement: {bands: {0: 40%, 10: 50%}, attribution: formula}
expect:
  no_anomalies: [back_loaded]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: totals.headcount, op: equals, value: 2}
