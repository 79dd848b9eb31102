id: K-RETRAITE-FICHIER
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à la retraite un demi-mois de salaire par année de service, rattaché au prorata. Tous ont 20 ans
  d’ancienneté.

    A, le 31 mars 2028 : 0,5 × 20 × 3 000 / 1,04^2,25 = 27 466,05
    B, à 62 ans : 0,5 × 20 × 3 000 / 1,04^7 = 22 797,53
    C, à 60 ans : 0,5 × 20 × 3 000 / 1,04^5 = 24 657,81

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1970-12-31, hire_date: 2005-12-31, monthly_salary: 3000, retirement_age: 62, retirement_date: 2028-03-31}
    - {id: B, birth_date: 1970-12-31, hire_date: 2005-12-31, monthly_salary: 3000, retirement_age: 62}
    - {id: C, birth_date: 1970-12-31, hire_date: 2005-12-31, monthly_salary: 3000}
  date: 2025-12-31
  basis:
    discount: 4%
    salary_growth: 0
    turnover: 0
    mortality: none
    retirement_age: {census: true, otherwise: 60}
    charges: 0
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: employees.A.dbo, op: close_to, value: 27466.05, abs: 0.01}
  - {path: employees.B.dbo, op: close_to, value: 22797.53, abs: 0.01}
  - {path: employees.C.dbo, op: close_to, value: 24657.81, abs: 0.01}
seals:
  - sha256: 8e5d1e9ecd5f80f7cd80db464dc603c8c16dc408aab450fc7d4eaad8aa42d98c
    content: e4cc6bf7a2301a4f6d4960f9521c58df65ed646dca5047a9fe29247df90adf9c
    by: Etalon project
    at: 2027-01-02T18:03:58Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
