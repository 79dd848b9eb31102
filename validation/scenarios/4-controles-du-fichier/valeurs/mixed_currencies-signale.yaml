id: mixed_currencies-signale
title: Francs CFA et euros dans le même fichier
type: red
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: Une entité paie 450 000 par mois, l’autre 3 200, et aucun taux de change n’est donné.
when: On évalue l’engagement au 31 décembre 2025.
then: "Le calcul est refusé : le total additionnerait deux monnaies."
tags: [contrôle, données]
covers: [DON-06]
pipeline: dbo
inputs:
  census:
    - {id: A01, entity: CI, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, entity: FR, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 3200}
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  anomalies:
    - {code: mixed_currencies, count: 1}
