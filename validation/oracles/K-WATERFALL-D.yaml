id: K-WATERFALL-D
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Les droits sont rattachés au prorata. À l’ouverture, le salarié a 55 ans et 15 ans d’ancienneté. Son salaire croît
  des 3 % prévus : il n’y a pas d’écart d’expérience.

    Ouverture : 0,5 × 15 × 500 000 × (1,03 / 1,06)^5 = 3 248 538,85
    Clôture, ancien taux et ancien régime : 0,5 × 16 × 515 000 × (1,03 / 1,06)^4 = 3 673 014,59
    Nouveau taux, ancien régime : 0,5 × 16 × 515 000 × (1,03 / 1,05)^4 = 3 814 950,60
    Nouveau taux, nouveau régime : 0,6 × 16 × 515 000 × (1,03 / 1,05)^4 = 4 577 940,72

    Hypothèses financières, seule réévaluation : 3 814 950,60 − 3 673 014,59 = 141 936,01
    Coût des services passés : 4 577 940,72 − 3 814 950,60 = 762 990,12
    Charge en résultat, avec les services rendus et le coût financier : 3 248 538,85 / 15 × 1,06 + 3 248 538,85
        × 0,06 + 762 990,12 = 1 187 465,86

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
      - {id: A, birth_date: 1969-12-31, hire_date: 2009-12-31, monthly_salary: 515000}
    date: 2025-12-31
    basis:
      discount: 5%
      salary_growth: 3%
      turnover: 0
      mortality: none
      retirement_age: 60
      charges: 0
    plan:
      benefits:
        retirement: {bands: {0: 0.6}, attribution: prorata}
assertions:
  - {path: totals.opening, op: close_to, value: 3248538.85, abs: 0.01}
  - {path: totals.experience_stayers, op: close_to, value: 0, abs: 0.01}
  - {path: totals.financial, op: close_to, value: 141936.01, abs: 0.01}
  - {path: totals.past_service_cost, op: close_to, value: 762990.12, abs: 0.01}
  - {path: totals.profit_or_loss, op: close_to, value: 1187465.86, abs: 0.01}
  - {path: totals.remeasurements, op: close_to, value: 141936.01, abs: 0.01}
  - {path: totals.closing, op: close_to, value: 4577940.72, abs: 0.01}
  - {path: totals.unexplained, op: close_to, value: 0, abs: 0.01}
seals:
  - sha256: c966677d2d727e0af5369f1f3fc98bafc03a4f7fd961c5acafcea08a6490bd12
    content: 40004b83fa273939730b0fc00cea5c57669081011d951ec23a4b0e2cd9621620
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
