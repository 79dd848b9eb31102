id: category_near_miss-signale
title: Catégorie écrite au pluriel
type: red
reference:
  - IAS 19 §75-76
  - ISAP 1 §2.5
given: La base fait partir à 65 ans la catégorie « Cadre », mais le fichier écrit « Cadres ».
when: On évalue l’engagement au 31 décembre 2025.
then: "Le calcul est refusé : A01 partirait à 60 ans sans que personne l’ait décidé."
tags: [contrôle, hypothèses]
covers: [HYP-06]
pipeline: dbo
inputs:
  census:
    - {id: A01, category: Cadres, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, category: Employés, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 320000}
  date: 2025-12-31
  basis:
    discount: 6%
    salary_growth: 3%
    turnover: 2%
    mortality: {M: cima-h, F: cima-f}
    retirement_age: 60
    charges: 0
    categories:
      Cadre: {retirement_age: 65}
  plan: ci-interprofessionnelle
expect:
  anomalies:
    - {code: category_near_miss, count: 1, must_mention: Cadres}
