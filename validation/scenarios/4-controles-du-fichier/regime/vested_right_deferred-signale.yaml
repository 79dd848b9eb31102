id: vested_right_deferred-signale
title: Droit acquis repoussé aux dernières années
type: red
reference: IFRIC agenda decision on IAS 19, 2021
given: L’indemnité, plafonnée à 5 mois, est due aussi à la démission dès 19 ans d’ancienneté, ce que A01 a atteint.
when: On évalue l’engagement au 31 décembre 2025.
then: >-
  Le calcul est refusé : ifric-2021 rattacherait à ses services futurs ce qu’elle toucherait en partant aujourd’hui.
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
      withdrawal: {bands: {0: 0.3}, max_months: 5, min_service: 19, attribution: prorata}
expect:
  anomalies:
    - {code: vested_right_deferred, count: 1}
