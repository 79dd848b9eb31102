id: K-COUT-FIN
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à 60 ans un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Le
  salarié a 20 ans d’ancienneté. Le coût des services porte son propre intérêt.

    Engagement : 0,5 × 20 × 3 000 / 1,05^5 = 23 505,78
    Droits d’une année, en valeur d’aujourd’hui : 0,5 × 3 000 / 1,05^5 = 1 175,29
    Coût des services rendus : 1 175,29 × 1,05 = 1 234,05
    Coût financier : 23 505,78 × 0,05 = 1 175,29

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1970-12-31, hire_date: 2005-12-31, monthly_salary: 3000}
  date: 2025-12-31
  basis:
    discount: 5%
    salary_growth: 0
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
    service_cost_at: end
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: totals.dbo, op: close_to, value: 23505.78, abs: 0.01}
  - {path: totals.service_cost, op: close_to, value: 1234.05, abs: 0.01}
  - {path: totals.interest_cost, op: close_to, value: 1175.29, abs: 0.01}
seals:
  - sha256: b9597e3ed1244d50a9d9bc7fa5684b5a72f4f054d5925cb792110fbab6cc29bc
    content: 36863dbfef753d11e30dff983db5dae48d84a9b23c16026415494369af98cd5d
    by: Etalon project
    at: 2027-01-02T18:03:56Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
