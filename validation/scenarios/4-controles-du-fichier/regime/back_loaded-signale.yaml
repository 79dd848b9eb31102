id: back_loaded-signale
title: Barème chargé en fin de carrière
type: green
reference: IAS 19 §70
given: Les droits suivent la formule du régime, qui passe de 40 % à 51 % de mois par an.
when: On évalue l’engagement au 31 décembre 2025.
then: "Le calcul aboutit, avec un avertissement : la norme demande alors un rattachement linéaire."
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
      retirement: {bands: {0: 40%, 10: 51%}, attribution: formula}
expect:
  anomalies:
    - {code: back_loaded, count: 1}
  assertions:
    - {path: anomalies.length, op: equals, value: 1}
    - {path: totals.headcount, op: equals, value: 2}
