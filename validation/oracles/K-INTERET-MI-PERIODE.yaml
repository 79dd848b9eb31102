id: K-INTERET-MI-PERIODE
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à 60 ans un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Le
  salarié a 59,75 ans et 20 ans d’ancienneté. L’intérêt court un an, sur l’engagement diminué de la moitié du
  paiement.

    Paiement : 0,5 × 20,25 × 3 000 = 30 375
    Engagement : 30 375 × 20 / 20,25 / 1,05^0,25 = 29 636,30
    Coût financier : (29 636,30 − 30 375 / 2) × 0,05 = 722,44

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1966-03-31, hire_date: 2005-12-31, monthly_salary: 3000}
  date: 2025-12-31
  basis:
    discount: 5%
    salary_growth: 0
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
    interest: mid-period
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: totals.expected_payments, op: close_to, value: 30375, abs: 0.01}
  - {path: totals.dbo, op: close_to, value: 29636.3, abs: 0.01}
  - {path: totals.interest_cost, op: close_to, value: 722.44, abs: 0.01}
seals:
  - sha256: 342dc677737849a9e852e5438b9db1d8b7aad0a22f25da12f27de636fd7e0355
    content: cf25ad14b6f195eca9fb607243ba4029c1833d8080084699d36b194f25a33eac
    by: Etalon project
    at: 2027-01-02T18:03:57Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
