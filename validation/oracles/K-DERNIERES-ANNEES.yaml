id: K-DERNIERES-ANNEES
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le salarié a 50 ans et 15 ans d’ancienneté ; il partira avec 25 ans. Le régime verse 0,2 mois par année pendant
  dix ans, puis 0,5 mois, dans la limite de 7 mois : ce plafond est atteint à 20 ans d’ancienneté.

    Valeur actuelle de l’indemnité : 7 × 500 000 × 1,03^10 / 1,06^10 = 2 626 525,60

  Les droits se répartissent sur les 20 dernières années, de 40 à 60 ans ; dix sont écoulées.

    Engagement : 2 626 525,60 × 10 / 20 = 1 313 262,80
    Coût des services rendus, en valeur de fin d’année : 2 626 525,60 × 1 / 20 × 1,06 = 139 205,86
    Coût financier : 1 313 262,80 × 0,06 = 78 795,77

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
      retirement: {bands: {0: 0.2, 10: 0.5}, max_months: 7, attribution: ifric-2021}
assertions:
  - {path: totals.pvfb, op: close_to, value: 2626525.6, abs: 0.01}
  - {path: totals.dbo, op: close_to, value: 1313262.8, abs: 0.01}
  - {path: totals.service_cost, op: close_to, value: 139205.86, abs: 0.01}
  - {path: totals.interest_cost, op: close_to, value: 78795.77, abs: 0.01}
seals:
  - sha256: a431df296f73cb5e05d053bba0cca588620c965c94d220c26a4986b11e112259
    content: fa7d32e536ece5b9a91e23b2b74d298a0b03e8f2666fe3b23722e0affea85192
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
