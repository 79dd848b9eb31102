id: K-DUREES-MOIS
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à 60 ans un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Au 31
  décembre 2025, il s’est écoulé 668 mois et 16 jours depuis la naissance, 242 mois et 30 jours depuis l’embauche. Les
  deux mois entamés ont 31 jours.

    Âge : (668 + 16 / 31) / 12 = 55,70967742
    Ancienneté : (242 + 30 / 31) / 12 = 20,24731183
    Engagement : 0,5 × 20,24731183 × 3 000 / 1,04^(60 − 55,70967742) = 25 667,30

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
    day_count: months
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: employees.A.age, op: close_to, value: 55.70967742, abs: 0.000001}
  - {path: employees.A.service, op: close_to, value: 20.24731183, abs: 0.000001}
  - {path: totals.dbo, op: close_to, value: 25667.3, abs: 0.01}
seals:
  - sha256: dfa9a95861e46b1318811b5a4ee2c16cc4a8190b26fa0cb1ea7f3cf95b76a5cd
    content: ee9387f4b438faee933f05242f797221b75bebc7f51ac2045ed058784424648b
    by: Etalon project
    at: 2027-01-02T18:03:52Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
