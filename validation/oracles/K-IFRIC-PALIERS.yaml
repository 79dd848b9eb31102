id: K-IFRIC-PALIERS
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le palier atteint, 2,5 mois, demande 20 ans de service : la période de rattachement va de 40 à 60 ans. Les
  salaires sont constants.

    A, 38 ans, n’y est pas encore entré : 0
    B, 50 ans : 2,5 × 500 000 / 1,06^10 × 10 / 20 = 348 996,74

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1987-12-31, hire_date: 2020-12-31, monthly_salary: 500000}
    - {id: B, birth_date: 1975-12-31, hire_date: 2008-12-31, monthly_salary: 500000}
  date: 2025-12-31
  basis:
    discount: 6%
    salary_growth: 0
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
  plan:
    benefits:
      retirement: {steps: {10: 1, 20: 2.5, 30: 4}, attribution: ifric-2021}
assertions:
  - {path: employees.A.dbo, op: close_to, value: 0, abs: 0.01}
  - {path: employees.B.dbo, op: close_to, value: 348996.74, abs: 0.01}
seals:
  - sha256: b3c8a0bdb40057bc3bfda07677d470ccff0f75a7f2f87fa6a51b36664c6174f5
    content: 72ce446c3917e6ec1d1e285e8a296de848a653741aba5890d15c6401c24f496f
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
