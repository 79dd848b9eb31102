id: K-HORS-REGIME
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à 60 ans un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. À
  l’ouverture, A a 55 ans et 20 ans d’ancienneté. Les charges sont de 20 %. B reste, et évolue comme prévu.

    Versement hors régime : 15 000 × 1,2 = 18 000
    Prestations payées : 0
    Écart d’expérience, sur l’engagement attendu à la clôture : −0,5 × 21 × 3 000 × 1,2 = −37 800

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: waterfall
inputs:
  opening:
    census:
      - {id: A, birth_date: 1969-12-31, hire_date: 2004-12-31, monthly_salary: 3000}
      - {id: B, birth_date: 1974-12-31, hire_date: 2014-12-31, monthly_salary: 2000}
    date: 2024-12-31
    basis:
      discount: 0
      salary_growth: 0
      turnover: 0
      mortality: none
      retirement_age: 60
      charges: 20%
    plan:
      benefits:
        retirement: {bands: {0: 0.5}, attribution: prorata}
  closing:
    census:
      - {id: B, birth_date: 1974-12-31, hire_date: 2014-12-31, monthly_salary: 2000}
    date: 2025-12-31
  movements:
    - {id: A, date: 2025-06-30, kind: withdrawal, paid: 15000}
  other_payments: excluded
assertions:
  - {path: totals.paid_outside_plan, op: close_to, value: 18000, abs: 0.01}
  - {path: totals.benefits_paid, op: close_to, value: 0, abs: 0.01}
  - {path: totals.experience_leavers, op: close_to, value: -37800, abs: 0.01}
  - {path: totals.unexplained, op: close_to, value: 0, abs: 0.01}
seals:
  - sha256: 84b97e17c11d445b2c39d9f652985cbb24c2893a40404c6bac69e8cae0f77eee
    content: 102f41ef09c795404344bb8966baec66b1a38b1ad9f8c6151271718ae1ca4a61
    by: Etalon project
    at: 2027-01-02T18:04:01Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
