id: K-CHANGEMENT-METHODE
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse un demi-mois par année, dans la limite de 8 mois, atteinte en 16 ans. À l’ouverture, A a 55 ans et
  20 ans d’ancienneté ; il partira avec 25.

    Ouverture, au prorata : 8 × 3 000 × 20 / 25 / 1,05^5 = 15 043,70
    Ouverture retraitée : 8 × 3 000 × (20 − 9) / 16 / 1,05^5 = 12 928,18
    Changement de méthode : 12 928,18 − 15 043,70 = −2 115,52
    Coût des services rendus : 8 × 3 000 / 16 / 1,05^4 = 1 234,05
    Coût financier : 12 928,18 × 0,05 = 646,41
    Charge de l’exercice : 1 234,05 + 646,41 = 1 880,46
    Clôture : 8 × 3 000 × (21 − 9) / 16 / 1,05^4 = 14 808,64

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
        retirement: {bands: {0: 0.5}, max_months: 8, attribution: prorata}
  closing:
    census:
      - {id: A, birth_date: 1969-12-31, hire_date: 2004-12-31, monthly_salary: 3000}
    date: 2025-12-31
    plan:
      benefits:
        retirement: {bands: {0: 0.5}, max_months: 8, attribution: ifric-2021}
assertions:
  - {path: totals.opening, op: close_to, value: 15043.7, abs: 0.01}
  - {path: totals.method_change, op: close_to, value: -2115.52, abs: 0.01}
  - {path: totals.service_cost, op: close_to, value: 1234.05, abs: 0.01}
  - {path: totals.interest_cost, op: close_to, value: 646.41, abs: 0.01}
  - {path: totals.profit_or_loss, op: close_to, value: 1880.46, abs: 0.01}
  - {path: totals.closing, op: close_to, value: 14808.64, abs: 0.01}
  - {path: totals.unexplained, op: close_to, value: 0, abs: 0.01}
seals:
  - sha256: 81d2cc7e10fb0a0658052bcdb525a612049ff5a040c8634098602c7853686c31
    content: 7ec5700a55345e377f739a8464515cb279c4344695bdd84c84871cb1ffe222d4
    by: Etalon project
    at: 2027-01-02T18:04:01Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
