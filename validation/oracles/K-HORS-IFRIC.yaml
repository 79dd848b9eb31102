id: K-HORS-IFRIC
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le salarié a 55 ans et 20 ans d’ancienneté ; il partira avec 25 ans. La rotation est nulle.

    Années nécessaires pour atteindre le plafond : 8 / 0,5 = 16
    Part acquise : (20 − (25 − 16)) / 16 = 0,6875
    Engagement : 8 × 3 000 × 0,6875 / 1,04^5 = 13 561,80
    Coût des services rendus : 8 × 3 000 / 16 / 1,04^4 = 1 282,21

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1970-12-31, hire_date: 2005-12-31, monthly_salary: 3000}
  date: 2025-12-31
  basis:
    discount: 4%
    salary_growth: 0
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, max_months: 8, attribution: last-years}
      withdrawal: {bands: {0: 0.5}, max_months: 8, attribution: last-years}
assertions:
  - {path: totals.dbo, op: close_to, value: 13561.8, abs: 0.01}
  - {path: totals.service_cost, op: close_to, value: 1282.21, abs: 0.01}
seals:
  - sha256: 0804dd136bff0c8a96861d7e5a4c6defe58a651f11180128b8e56a4bb539c817
    content: 7585cb8a3d4db57008052c967f54a91bb1192b5d7c2e3dc99e8ec553a15d9ce6
    by: Etalon project
    at: 2027-01-02T18:03:57Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
