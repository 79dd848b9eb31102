id: K-DUREES-365-25
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à 60 ans un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Au 31
  décembre 2025, il s’est écoulé 20 349 jours depuis la naissance et 7 396 depuis l’embauche.

    Âge : 20 349 / 365,25 = 55,71252567
    Ancienneté : 7 396 / 365,25 = 20,24914442
    Engagement : 0,5 × 20,24914442 × 3 000 / 1,04^(60 − 55,71252567) = 25 672,49

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1970-04-15, hire_date: 2005-10-01, monthly_salary: 3000}
  date: 2025-12-31
  basis:
    discount: 4%
    salary_growth: 0
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
    day_count: days-365.25
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: employees.A.age, op: close_to, value: 55.71252567, abs: 0.000001}
  - {path: employees.A.service, op: close_to, value: 20.24914442, abs: 0.000001}
  - {path: totals.dbo, op: close_to, value: 25672.49, abs: 0.01}
seals:
  - sha256: 1a6d42c8d94f1f45329e3fcebb50a6f71bb1abcce66bb71faf29aa4378d6c349
    content: afd34c1fed7da931b5a42d7bb29e73cae952e487ea7be1821c9d205383bbdfbf
    by: Etalon project
    at: 2027-01-02T18:03:52Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
