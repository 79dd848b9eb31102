id: K-DUREES-MILLESIMES
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à 60 ans un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Seules
  les années des dates comptent.

    Âge : 2025 − 1970 = 55
    Ancienneté : 2025 − 2005 = 20
    Engagement : 0,5 × 20 × 3 000 / 1,04^(60 − 55) = 24 657,81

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
    day_count: calendar-years
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: employees.A.age, op: close_to, value: 55, abs: 0.000001}
  - {path: employees.A.service, op: close_to, value: 20, abs: 0.000001}
  - {path: totals.dbo, op: close_to, value: 24657.81, abs: 0.01}
seals:
  - sha256: c35a037414995059befa03a752a30a5407cea15cd2b98f92e65447d5023f8fbb
    content: 932d5417e9c30ae0480ba5d16d30f2939aba7cc626f1040f255fe91cb79e7ccb
    by: Etalon project
    at: 2027-01-02T18:03:53Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
