id: K-SALAIRE-ANNUEL
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté.

    Salaire mensuel : 7 200 000 / 12 = 600 000
    Engagement : 0,5 × 20 × 600 000 × 1,03^5 / 1,06^5 × 15 / 20 = 3 898 246,62

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1970-12-31, hire_date: 2010-12-31, annual_salary: 7200000}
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
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: totals.dbo, op: close_to, value: 3898246.62, abs: 0.01}
  - {path: totals.payroll, op: close_to, value: 7200000, abs: 0.01}
seals:
  - sha256: 9e9afe073035db5b7451a42f88c0c866a74f493c203251d8dadf93adeda4ff85
    content: 6bc6643f82db2403a05eaa33c12c0c1effcba2b582ab705d29acdd3ecd107b8c
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
