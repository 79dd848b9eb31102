id: K-WATERFALL-E
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Les charges
  sont estimées à 10 %, mais celles du solde versé sont connues.

  Côte d’Ivoire
    Ouverture, à 50 ans, avec 10 ans d’ancienneté : 0,5 × 10 × 400 000 × 1,1 × (1,03 / 1,06)^10 = 1 650 958,95
    Coût des services rendus : 1 650 958,95 / 10 × 1,06 = 175 001,65
    Coût financier : 1 650 958,95 × 0,06 = 99 057,54
    Prestation versée : −(2 050 000 + 180 000) = −2 230 000
    Écart d’expérience sur le sortant : 2 230 000 − 1 650 958,95 − 175 001,65 − 99 057,54 = 304 981,86

  Mali
    Entrant, à 51 ans, avec 9 mois d’ancienneté : 0,5 × 0,75 × 420 000 × 1,1 × (1,03 / 1,06)^9 = 133 799,80

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: waterfall
inputs:
  opening:
    census:
      - {id: M, entity: CI, birth_date: 1974-12-31, hire_date: 2014-12-31, monthly_salary: 400000}
    date: 2024-12-31
    basis:
      discount: 6%
      salary_growth: 3%
      turnover: 0
      mortality: none
      retirement_age: 60
      charges: 10%
    plan:
      benefits:
        retirement: {bands: {0: 0.5}, attribution: prorata}
  closing:
    census:
      - {id: M, entity: ML, birth_date: 1974-12-31, hire_date: 2025-03-31, monthly_salary: 420000}
    date: 2025-12-31
  movements:
    - {id: M, date: 2025-03-31, kind: transfer, portable: false, paid: 2050000, charges_paid: 180000}
assertions:
  - {path: entities.CI.opening, op: close_to, value: 1650958.95, abs: 0.01}
  - {path: entities.CI.benefits_paid, op: close_to, value: -2230000, abs: 0.01}
  - {path: entities.CI.experience_leavers, op: close_to, value: 304981.86, abs: 0.01}
  - {path: entities.CI.transfers_out, op: close_to, value: 0, abs: 0.01}
  - {path: entities.CI.closing, op: close_to, value: 0, abs: 0.01}
  - {path: entities.ML.transfers_in, op: close_to, value: 0, abs: 0.01}
  - {path: entities.ML.new_entrants, op: close_to, value: 133799.8, abs: 0.01}
  - {path: entities.ML.closing, op: close_to, value: 133799.8, abs: 0.01}
  - {path: totals.unexplained, op: close_to, value: 0, abs: 0.01}
seals:
  - sha256: 64473157573d29d95e17b32d46b853f360a402802226238d3e24d0908725508e
    content: 4cbf58d53b09199c9cdd3270f8d5ec59a85e9a2c84ae950b0ce5e593ada8e550
    by: Etalon project
    at: 2027-01-02T08:36:42Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
