id: K-COUT-DEBUT
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à 60 ans un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Le
  salarié a 20 ans d’ancienneté. L’intérêt du coût des services passe dans le coût financier.

    Engagement : 0,5 × 20 × 3 000 / 1,05^5 = 23 505,78
    Droits d’une année, en valeur d’aujourd’hui : 0,5 × 3 000 / 1,05^5 = 1 175,29
    Coût des services rendus : 1 175,29
    Coût financier : (23 505,78 + 1 175,29) × 0,05 = 1 234,05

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
    service_cost_at: start
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: totals.dbo, op: close_to, value: 23505.78, abs: 0.01}
  - {path: totals.service_cost, op: close_to, value: 1175.29, abs: 0.01}
  - {path: totals.interest_cost, op: close_to, value: 1234.05, abs: 0.01}
seals:
  - sha256: 7944d239581ad059820aabf365760a54ba2279482714bf5fbbc1f149d98cfe3a
    content: b22b940a1d78e933b189f6d192017e5b707728f7c8f0ca80b08f27a1e0ab13ff
    by: Etalon project
    at: 2027-01-02T18:03:56Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
