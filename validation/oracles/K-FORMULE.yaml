id: K-FORMULE
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le salarié a 50 ans et 15 ans d’ancienneté ; il partira avec 25 ans. Le régime verse 0,2 mois par année pendant
  dix ans, puis 0,5 mois, dans la limite de 7 mois : ce plafond est atteint à 20 ans d’ancienneté.

    Valeur actuelle de l’indemnité : 7 × 500 000 × 1,03^10 / 1,06^10 = 2 626 525,60

  Le barème donne à ce jour 10 × 0,2 + 5 × 0,5 = 4,5 mois sur 7, et 0,5 mois de plus l’an prochain.

    Engagement : 2 626 525,60 × 4,5 / 7 = 1 688 480,75
    Coût des services rendus, en valeur de fin d’année : 2 626 525,60 × 0,5 / 7 × 1,06 = 198 865,51
    Coût financier : 1 688 480,75 × 0,06 = 101 308,84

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
      retirement: {bands: {0: 0.2, 10: 0.5}, max_months: 7, attribution: formula}
assertions:
  - {path: totals.pvfb, op: close_to, value: 2626525.6, abs: 0.01}
  - {path: totals.dbo, op: close_to, value: 1688480.75, abs: 0.01}
  - {path: totals.service_cost, op: close_to, value: 198865.51, abs: 0.01}
  - {path: totals.interest_cost, op: close_to, value: 101308.84, abs: 0.01}
seals:
  - sha256: ff3015eb714e20f925e954a2ece9881bcef6b0bc1bc88c8dbfa5e8172cfa7a98
    content: dcdbcf2b1a632ee10ebec2bd26d72aa72744c959e435285774708ca43cdd3da4
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
