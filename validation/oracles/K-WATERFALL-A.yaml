id: K-WATERFALL-A
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. À l’ouverture,
  le salarié a 55 ans et 15 ans d’ancienneté.

    Ouverture : 0,5 × 15 × 500 000 × (1,03 / 1,06)^5 = 3 248 538,85
    Coût des services rendus : 3 248 538,85 / 15 × 1,06 = 229 563,41
    Coût financier : 3 248 538,85 × 0,06 = 194 912,33
    Clôture : 0,5 × 16 × 540 000 × (1,03 / 1,06)^4 = 3 851 316,27
    Écart d’expérience, sur l’excédent de salaire : 0,5 × 16 × (540 000 − 515 000) × (1,03 / 1,06)^4 =
        178 301,68
    Contrôle : 3 248 538,85 + 229 563,41 + 194 912,33 + 178 301,68 = 3 851 316,27

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: waterfall
inputs:
  opening:
    census:
      - {id: A, birth_date: 1969-12-31, hire_date: 2009-12-31, monthly_salary: 500000}
    date: 2024-12-31
    basis:
      discount: 6%
      salary_growth: 3%
      turnover: 0
      mortality: none
      retirement_age: 60
      charges: 0
    plan:
      benefits:
        retirement: {bands: {0: 0.5}, attribution: prorata}
  closing:
    census:
      - {id: A, birth_date: 1969-12-31, hire_date: 2009-12-31, monthly_salary: 540000}
    date: 2025-12-31
assertions:
  - {path: totals.opening, op: close_to, value: 3248538.85, abs: 0.01}
  - {path: totals.service_cost, op: close_to, value: 229563.41, abs: 0.01}
  - {path: totals.interest_cost, op: close_to, value: 194912.33, abs: 0.01}
  - {path: totals.experience_stayers, op: close_to, value: 178301.68, abs: 0.01}
  - {path: totals.demographic, op: close_to, value: 0, abs: 0.01}
  - {path: totals.financial, op: close_to, value: 0, abs: 0.01}
  - {path: totals.past_service_cost, op: close_to, value: 0, abs: 0.01}
  - {path: totals.closing, op: close_to, value: 3851316.27, abs: 0.01}
  - {path: totals.unexplained, op: close_to, value: 0, abs: 0.01}
seals:
  - sha256: e7ecac36c7dfd4f1b948dfa03d781af472561fb8c4c1ae6d5284f27af9ff2759
    content: 9c7df143b7834f39034d39c71cdc236c53ee8312a6e3e318ec4c7fbe0e4cfb50
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
