id: K-CHARGES-PLAFONNEES
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à 60 ans un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Le
  salarié a 55 ans et 20 ans d’ancienneté.

    Salaire annuel au départ : 120 000 × 1,03^5 = 139 112,89
    Seuil au départ : 72 000 × 1,02^5 = 79 493,82
    Taux de charges : (0,4 × 79 493,82 + 0,3 × (139 112,89 − 79 493,82)) / 139 112,89 = 0,35714339
    Engagement : 0,5 × 20 × 139 112,89 / 12 × (1 + 0,35714339) = 157 330,11

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1970-12-31, hire_date: 2005-12-31, monthly_salary: 10000}
  date: 2025-12-31
  basis:
    discount: 0
    salary_growth: 3%
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: {by_salary: {0: 40%, 72000: 30%}}
    indexation: 2%
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: totals.dbo, op: close_to, value: 157330.11, abs: 0.01}
seals:
  - sha256: a9053f1bedf6687fe3fe5bd2d706b77c48402b7eed4943409d27a39c0975fb04
    content: 2a6b17bcb94519abdb749e7ef3e1c02de40db283e33a32c7a36e3e3f82c2834c
    by: Etalon project
    at: 2027-01-02T18:03:58Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
