id: K-VARIATION-MEDAILLES
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  À l’ouverture, A a 50 ans et 19,75 ans d’ancienneté. Rien n’est actualisé.

    Ouverture : 3 000 × 19,75 / 20 + 6 000 × 19,75 / 25 = 7 702,50
    Coût des services rendus : 3 000 × 0,25 / 20 + 6 000 / 25 = 277,50
    Prestations payées : −3 000
    Clôture : 6 600 × 20,75 / 25 = 5 478
    Écart d’expérience : 5 478 − (7 702,50 + 277,50 − 3 000) = 498
    Charge de l’exercice : 277,50 + 498 = 775,50
    Écarts actuariels : 0

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: waterfall
inputs:
  opening:
    census:
      - {id: A, birth_date: 1974-12-31, hire_date: 2005-03-31, monthly_salary: 3000}
    date: 2024-12-31
    basis:
      discount: 0
      salary_growth: 0
      turnover: 0
      mortality: none
      retirement_age: 60
      charges: 0
    plan:
      awards: {at: {20: 1, 25: 2}}
  closing:
    census:
      - {id: A, birth_date: 1974-12-31, hire_date: 2005-03-31, monthly_salary: 3300}
    date: 2025-12-31
  movements:
    - {id: A, date: 2025-03-31, kind: award, paid: 3000}
assertions:
  - {path: totals.opening, op: close_to, value: 7702.5, abs: 0.01}
  - {path: totals.service_cost, op: close_to, value: 277.5, abs: 0.01}
  - {path: totals.benefits_paid, op: close_to, value: -3000, abs: 0.01}
  - {path: totals.closing, op: close_to, value: 5478, abs: 0.01}
  - {path: totals.experience_stayers, op: close_to, value: 498, abs: 0.01}
  - {path: totals.profit_or_loss, op: close_to, value: 775.5, abs: 0.01}
  - {path: totals.remeasurements, op: close_to, value: 0, abs: 0.01}
  - {path: totals.unexplained, op: close_to, value: 0, abs: 0.01}
seals:
  - sha256: d587f0dcbc5c221ce172f7eb332d7737fcbe113152e6594e9cfe5819f403dfc0
    content: 99dfffff766990c1a3219079a8eb4dc9b59a5ad9170df66c005e9bac1336045a
    by: Etalon project
    at: 2027-01-02T18:04:01Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
