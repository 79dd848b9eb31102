id: K-VARIATION-INDEXEE
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  À l’ouverture, A a 55 ans et 20 ans d’ancienneté. Rien n’est actualisé.

    Ouverture : 20 × 200 × 1,02^5 = 4 416,32
    Clôture attendue : 21 × 204 × 1,02^4 = 4 637,14
    Clôture : 21 × 210 × 1,02^4 = 4 773,53
    Coût des services passés : 4 773,53 − 4 637,14 = 136,39
    Écarts actuariels : 0

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: waterfall
inputs:
  opening:
    census:
      - {id: A, birth_date: 1969-12-31, hire_date: 2004-12-31, monthly_salary: 3000}
    date: 2024-12-31
    basis:
      discount: 0
      salary_growth: 0
      turnover: 0
      mortality: none
      retirement_age: 60
      charges: 0
      indexation: 2%
    plan:
      benefits:
        retirement: {bands: {0: 1}, unit: 200, attribution: prorata}
  closing:
    census:
      - {id: A, birth_date: 1969-12-31, hire_date: 2004-12-31, monthly_salary: 3000}
    date: 2025-12-31
    plan:
      benefits:
        retirement: {bands: {0: 1}, unit: 210, attribution: prorata}
assertions:
  - {path: totals.opening, op: close_to, value: 4416.32, abs: 0.01}
  - {path: totals.closing, op: close_to, value: 4773.53, abs: 0.01}
  - {path: totals.past_service_cost, op: close_to, value: 136.39, abs: 0.01}
  - {path: totals.remeasurements, op: close_to, value: 0, abs: 0.01}
  - {path: totals.unexplained, op: close_to, value: 0, abs: 0.01}
seals:
  - sha256: 9ada9e725dfec39b141934740c251fc9243431e6eee2f23b7c756e12179c0da2
    content: e4614118d1d79cbc8467b3a746ab3fe625f52fac1b723213f9d596cdc7284e70
    by: Etalon project
    at: 2027-01-02T18:04:01Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
