id: K-ACTIFS
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à 60 ans un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. À
  l’ouverture, A a 55 ans et 20 ans d’ancienneté. Il évolue comme prévu. Les flux du fonds sont placés en milieu
  d’année.

    Engagement d’ouverture : 0,5 × 20 × 3 000 / 1,05^5 = 23 505,78
    Engagement de clôture : 0,5 × 21 × 3 000 / 1,05^4 = 25 915,13
    Produit d’intérêts : 0,05 × (10 000 + (4 000 − 1 000) / 2) = 575
    Rendement hors intérêts : 13 400 − 10 000 − 4 000 + 1 000 − 575 = −175
    Passif net d’ouverture : 23 505,78 − 10 000 = 13 505,78
    Passif net de clôture : 25 915,13 − 13 400 = 12 515,13
    Charge de l’exercice : 23 505,78 / 20 × 1,05 + 23 505,78 × 0,05 − 575 = 1 834,34
    Écarts actuariels, une perte : −(−175) = 175

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: waterfall
inputs:
  opening:
    census:
      - {id: A, birth_date: 1969-12-31, hire_date: 2004-12-31, monthly_salary: 3000, entity: FR}
    date: 2024-12-31
    basis:
      discount: 5%
      salary_growth: 0
      turnover: 0
      mortality: none
      retirement_age: 60
      charges: 0
    plan:
      benefits:
        retirement: {bands: {0: 0.5}, attribution: prorata}
  closing:
    census:
      - {id: A, birth_date: 1969-12-31, hire_date: 2004-12-31, monthly_salary: 3000, entity: FR}
    date: 2025-12-31
  assets:
    FR: {opening: 10000, contributions: 4000, benefits_paid: 1000, closing: 13400}
assertions:
  - {path: totals.interest_income, op: close_to, value: 575, abs: 0.01}
  - {path: totals.return_on_assets, op: close_to, value: -175, abs: 0.01}
  - {path: totals.net_opening, op: close_to, value: 13505.78, abs: 0.01}
  - {path: totals.net_closing, op: close_to, value: 12515.13, abs: 0.01}
  - {path: totals.profit_or_loss, op: close_to, value: 1834.34, abs: 0.01}
  - {path: totals.remeasurements, op: close_to, value: 175, abs: 0.01}
  - {path: totals.unexplained, op: close_to, value: 0, abs: 0.01}
seals:
  - sha256: f5688cc9a6b02aa5eabb050ad401bcc40667ed1a74011e67495b70bb8732eca2
    content: 8702ef924fa1b857008ca8179d7b7f36bd794652fcaceff38eb0d5114feee39d
    by: Etalon project
    at: 2027-01-02T18:04:01Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
