id: K-PRORATA
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le salarié a 50 ans et 15 ans d’ancienneté ; il partira avec 25 ans. Le régime verse 0,2 mois par année pendant
  dix ans, puis 0,5 mois, dans la limite de 7 mois : ce plafond est atteint à 20 ans d’ancienneté.

    Valeur actuelle de l’indemnité : 7 × 500 000 × 1,03^10 / 1,06^10 = 2 626 525,60

  Les droits se répartissent sur les 25 années de la carrière.

    Engagement : 2 626 525,60 × 15 / 25 = 1 575 915,36
    Coût des services rendus, en valeur de fin d’année : 2 626 525,60 × 1 / 25 × 1,06 = 111 364,69
    Coût financier : 1 575 915,36 × 0,06 = 94 554,92

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1975-12-31, hire_date: 2010-12-31, monthly_salary: 500000}
  date: 2025-12-31
  basis:
    discount: 6%
    salary_growth: 3%
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
  plan:
    benefits:
      retirement: {bands: {0: 0.2, 10: 0.5}, max_months: 7, attribution: prorata}
assertions:
  - {path: totals.pvfb, op: close_to, value: 2626525.6, abs: 0.01}
  - {path: totals.dbo, op: close_to, value: 1575915.36, abs: 0.01}
  - {path: totals.service_cost, op: close_to, value: 111364.69, abs: 0.01}
  - {path: totals.interest_cost, op: close_to, value: 94554.92, abs: 0.01}
seals:
  - sha256: 16a53c2f8d739280cb8c22b24fe54e4049993ce5d5cc48aeabe1a02cced8194c
    content: d17e19d54ca5d5b136fa5666bba55f63f09ebd7491ba701d62fe03426bcfb273
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
