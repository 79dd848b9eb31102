id: K-ROTATION-ANCIENNETE
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Au début des
  sept années à courir, l’ancienneté vaut 1 (15 %), puis 2, 3 et 4 (6 %), puis 5, 6 et 7 (2 %).

    Présence à 60 ans : 0,85 × 0,94^3 × 0,98^3 = 0,6644781637
    Engagement : 0,6644781637 × 0,5 × 8 × 400 000 × 1,03^7 / 1,06^7 × 1 / 8 = 108 700,17

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1972-12-31, hire_date: 2024-12-31, monthly_salary: 400000}
  date: 2025-12-31
  basis:
    discount: 6%
    salary_growth: 3%
    turnover: {by_service: {0: 15%, 2: 6%, 5: 2%}}
    mortality: none
    retirement_age: 60
    charges: 0
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: totals.dbo, op: close_to, value: 108700.17, abs: 0.01}
seals:
  - sha256: d3e8d18aa76bc7bdce291c694bda1b929f2b0a166c0d39d34e077f061cbc0ba5
    content: 5969d1630f1630a79a32ea9229660fbcab948798d8967a741d37b89183debf3e
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
