id: category_missing-limite
title: Catégorie vide, sans hypothèses par catégorie
type: green
reference:
  - IAS 19 §75-76
  - ISAP 1 §2.5
given: B02 n’a pas de catégorie, et les hypothèses sont les mêmes pour tous.
when: On évalue l’engagement au 31 décembre 2025.
then: "La catégorie ne change aucun chiffre : rien n’est signalé."
tags: [contrôle, hypothèses]
covers: [HYP-06]
pipeline: dbo
inputs:
  census:
    - {id: A01, category: Cadre, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 320000}
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  no_anomalies: [category_missing]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: totals.headcount, op: equals, value: 2}
