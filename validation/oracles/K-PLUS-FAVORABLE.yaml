id: K-PLUS-FAVORABLE
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Les salaires sont constants, et les droits rattachés au prorata de l’ancienneté.

  A part avec 12 ans : la convention donne 3 mois, l’accord 2,4. B part avec 28 ans : la convention donne 4 mois,
  l’accord 5,6.

    A : 3 × 500 000 / 1,06^5 × 7 / 12 = 653 850,90
    B : 5,6 × 500 000 / 1,06^5 × 23 / 28 = 1 718 693,80

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1970-12-31, hire_date: 2018-12-31, monthly_salary: 500000}
    - {id: B, birth_date: 1970-12-31, hire_date: 2002-12-31, monthly_salary: 500000}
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
      retirement: {best_of: [{steps: {10: 3, 20: 4}}, {bands: {0: 0.2}}], attribution: prorata}
assertions:
  - {path: employees.A.dbo, op: close_to, value: 653850.9, abs: 0.01}
  - {path: employees.B.dbo, op: close_to, value: 1718693.8, abs: 0.01}
seals:
  - sha256: d1bc56ef82150a48570b862d516775124b296bce5fce88349691d569244357de
    content: 86e4d63e86245529c19b63579a3f8b2cec02ea2b8942194d2d26636e993a3aba
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
