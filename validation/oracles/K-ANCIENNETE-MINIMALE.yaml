id: K-ANCIENNETE-MINIMALE
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Les salaires
  sont constants.

    A, 4 ans au départ, sous le minimum : 0
    B, 5 ans au départ : 0,5 × 5 × 500 000 / 1,06^3 × 2 / 5 = 419 809,64

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1967-12-31, hire_date: 2023-12-31, monthly_salary: 500000}
    - {id: B, birth_date: 1968-12-31, hire_date: 2023-12-31, monthly_salary: 500000}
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
      retirement: {bands: {0: 0.5}, min_service: 5, attribution: prorata}
assertions:
  - {path: employees.A.dbo, op: close_to, value: 0, abs: 0.01}
  - {path: employees.B.dbo, op: close_to, value: 419809.64, abs: 0.01}
seals:
  - sha256: ed4fd69091266d12e7e6b47863538952fec4b1d1aa25f3119a7a641f1e88bb80
    content: 83fba87442ab81221c0cbf165b7055cc45245e46ebbf05cf18f52d5b7db56f5c
    by: Etalon project
    at: 2027-01-02T08:35:38Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
