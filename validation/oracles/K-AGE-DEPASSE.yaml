id: K-AGE-DEPASSE
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Le départ est
  immédiat : ni projection, ni actualisation, ni probabilité de sortie, et plus aucun droit à acquérir.

    Engagement, et prestation attendue dans l’année : 0,5 × 24 × 450 000 = 5 400 000

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1963-12-31, hire_date: 2001-12-31, monthly_salary: 450000}
  date: 2025-12-31
  basis:
    discount: 6%
    salary_growth: 3%
    turnover: 5%
    mortality: cima-h
    retirement_age: 60
    charges: 0
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: totals.dbo, op: close_to, value: 5400000, abs: 0.01}
  - {path: totals.expected_payments, op: close_to, value: 5400000, abs: 0.01}
  - {path: totals.service_cost, op: close_to, value: 0, abs: 0.01}
  - {path: totals.interest_cost, op: close_to, value: 0, abs: 0.01}
  - {path: anomalies.0.code, op: equals, value: past_retirement_age}
seals:
  - sha256: c9380d90474f8c446d1d6610140b1ce5e8147b6636c4124635a3a0b9837d72cf
    content: 2b4eb49a3820778044a6a70a94388e3d9bc61a31b148667678cecc9e6dbf6783
    by: Etalon project
    at: 2027-01-02T08:35:38Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
