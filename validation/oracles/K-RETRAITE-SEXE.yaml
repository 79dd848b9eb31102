id: K-RETRAITE-SEXE
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à la retraite un demi-mois de salaire par année de service, rattaché au prorata. Tous ont 20 ans
  d’ancienneté.

    A, un homme : 0,5 × 20 × 3 000 / 1,04^(65 − 55) = 20 266,93
    B, une femme : 0,5 × 20 × 3 000 / 1,04^(60 − 55) = 24 657,81

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1970-12-31, hire_date: 2005-12-31, monthly_salary: 3000, sex: M}
    - {id: B, birth_date: 1970-12-31, hire_date: 2005-12-31, monthly_salary: 3000, sex: F}
  date: 2025-12-31
  basis:
    discount: 4%
    salary_growth: 0
    turnover: 0
    mortality: none
    retirement_age: {M: 65, F: 60}
    charges: 0
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: employees.A.dbo, op: close_to, value: 20266.93, abs: 0.01}
  - {path: employees.B.dbo, op: close_to, value: 24657.81, abs: 0.01}
seals:
  - sha256: 042fa189ddc527efbb3cf810cf8e207436f7452c2ba472d1e2ba5fa92dec7cee
    content: b1cd9425acd390a3b841a0bc9490225f6620e275e4455d1d76b831f3eb628af3
    by: Etalon project
    at: 2027-01-02T18:03:58Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
