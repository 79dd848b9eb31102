id: K-DUREES-365
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à 60 ans un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Au 31
  décembre 2025, il s’est écoulé 20 349 jours depuis la naissance et 7 396 depuis l’embauche.

    Âge : 20 349 / 365 = 55,75068493
    Ancienneté : 7 396 / 365 = 20,2630137
    Engagement : 0,5 × 20,2630137 × 3 000 / 1,04^(60 − 55,75068493) = 25 728,55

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
    day_count: days-365
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: employees.A.age, op: close_to, value: 55.75068493, abs: 0.000001}
  - {path: employees.A.service, op: close_to, value: 20.2630137, abs: 0.000001}
  - {path: totals.dbo, op: close_to, value: 25728.55, abs: 0.01}
seals:
  - sha256: 4cadb38c1d2f8fbcba25288f6471643d74d4af8fd1e1ec5be61a1dc7ef84b4bd
    content: 9b0d3595dd557d335396beca9664732342d0f487b0029625b4018083cd7dc168
    by: Etalon project
    at: 2027-01-02T18:03:52Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
