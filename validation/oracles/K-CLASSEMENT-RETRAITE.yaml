id: K-CLASSEMENT-RETRAITE
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à la retraite un demi-mois de salaire par année de service, rattaché au prorata. À la clôture, A a
  56 ans et 21 ans d’ancienneté.

    À 60 ans et 5 % : 0,5 × 21 × 3 000 / 1,05^4 = 25 915,13
    À 60 ans et 4 % : 0,5 × 21 × 3 000 / 1,04^4 = 26 926,33
    Clôture, à 62 ans et 4 % : 0,5 × 21 × 3 000 / 1,04^6 = 24 894,91
    Hypothèses démographiques : 0
    Hypothèses financières : 26 926,33 − 25 915,13 = 1 011,20
    Coût des services passés : 24 894,91 − 26 926,33 = −2 031,42

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: waterfall
inputs:
  opening:
    census:
      - {id: A, birth_date: 1969-12-31, hire_date: 2004-12-31, monthly_salary: 3000}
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
      - {id: A, birth_date: 1969-12-31, hire_date: 2004-12-31, monthly_salary: 3000}
    date: 2025-12-31
    basis:
      discount: 4%
      salary_growth: 0
      turnover: 0
      mortality: none
      retirement_age: 62
      charges: 0
  classify: {retirement_age: plan}
assertions:
  - {path: totals.closing, op: close_to, value: 24894.91, abs: 0.01}
  - {path: totals.demographic, op: close_to, value: 0, abs: 0.01}
  - {path: totals.financial, op: close_to, value: 1011.2, abs: 0.01}
  - {path: totals.past_service_cost, op: close_to, value: -2031.42, abs: 0.01}
  - {path: totals.unexplained, op: close_to, value: 0, abs: 0.01}
seals:
  - sha256: 07760581f80e01736cf10afaff51e5ff37c761bcbd4c566fccac6dc04706e7c3
    content: b9d83b3e4a90c093d1737d0c8260138536e5aa1494979cebf92ef9805b3e5368
    by: Etalon project
    at: 2027-01-02T18:04:01Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
