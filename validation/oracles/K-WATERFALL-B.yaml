id: K-WATERFALL-B
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Sans rotation
  ni mortalité, un engagement vaut donc : 0,5 × ancienneté × salaire × 1,1 (charges) × (1,03 / (1 + taux))^(années à
  courir).

  1. Ouverture, à 6 %
    R, 59 ans : 0,5 × 29 × 800 000 × 1,1 × 1,03 / 1,06 = 12 398 867,92
    M, 50 ans : 0,5 × 10 × 400 000 × 1,1 × (1,03 / 1,06)^10 = 1 650 958,95
    Côte d’Ivoire : 12 398 867,92 + 1 650 958,95 = 14 049 826,88
    Mali, P, 55 ans : 0,5 × 15 × 500 000 × 1,1 × (1,03 / 1,06)^5 = 3 573 392,73

  2. Coût des services rendus (une année de droits, en valeur de fin d’année), coût financier et prestation
    Services rendus, R : 12 398 867,92 / 29 × 1,06 = 453 200
    Services rendus, M : 1 650 958,95 / 10 × 1,06 = 175 001,65
    Services rendus, Côte d’Ivoire : 453 200 + 175 001,65 = 628 201,65
    Services rendus, Mali : 3 573 392,73 / 15 × 1,06 = 252 519,75
    Coût financier, Côte d’Ivoire : 14 049 826,88 × 0,06 = 842 989,61
    Coût financier, Mali : 3 573 392,73 × 0,06 = 214 403,56
    Prestation versée à R, charges comprises : −12 500 000 × 1,1 = −13 750 000

  3. Effectif de clôture, encore à 6 %
    P : 0,5 × 16 × 525 000 × 1,1 × (1,03 / 1,06)^4 = 4 118 768,79
    M, montant transféré au Mali : 0,5 × 11 × 420 000 × 1,1 × (1,03 / 1,06)^9 = 1 962 397,13
    Le même montant, cédé par la Côte d’Ivoire : 0 − 1 962 397,13 = −1 962 397,13
    N, entrant : 0,5 × 0,75 × 300 000 × 1,1 × (1,03 / 1,06)^20 = 69 690,31

  4. Écarts d’expérience, dans l’entité d’ouverture
    M, augmenté de 5 % : 1 962 397,13 − 1 650 958,95 × 1,06 − 175 001,65 = 37 378,99
    P, augmenté de 5 % : 4 118 768,79 − 3 573 392,73 × 1,06 − 252 519,75 = 78 452,74
    R, payé plus que prévu : 13 750 000 − 12 398 867,92 × 1,06 − 453 200 = 154 000

  5. Clôture, à 5 %
    Côte d’Ivoire, N : 0,5 × 0,75 × 300 000 × 1,1 × (1,03 / 1,05)^20 = 84 237,16
    P : 0,5 × 16 × 525 000 × 1,1 × (1,03 / 1,05)^4 = 4 277 930,04
    M : 0,5 × 11 × 420 000 × 1,1 × (1,03 / 1,05)^9 = 2 137 154,88
    Mali : 4 277 930,04 + 2 137 154,88 = 6 415 084,92
    Effet du taux, Côte d’Ivoire : 84 237,16 − 69 690,31 = 14 546,85
    Effet du taux, Mali : 6 415 084,92 − 4 118 768,79 − 1 962 397,13 = 333 919

  6. Bouclage et sous-totaux
    Côte d’Ivoire : 14 049 826,88 + 628 201,65 + 842 989,61 − 13 750 000 + 37 378,99 + 154 000 − 1 962 397,13 +
        69 690,31 + 14 546,85 = 84 237,16
    Mali : 3 573 392,73 + 252 519,75 + 214 403,56 + 78 452,74 + 1 962 397,13 + 333 919 = 6 415 084,92
    Charge en résultat : 628 201,65 + 252 519,75 + 69 690,31 + 842 989,61 + 214 403,56 = 2 007 804,89
    Réévaluations : 37 378,99 + 78 452,74 + 154 000 + 14 546,85 + 333 919 = 618 297,58

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: waterfall
inputs:
  opening:
    census:
      - {id: P, entity: ML, birth_date: 1969-12-31, hire_date: 2009-12-31, monthly_salary: 500000}
      - {id: R, entity: CI, birth_date: 1965-12-31, hire_date: 1995-12-31, monthly_salary: 800000}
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
      - {id: P, entity: ML, birth_date: 1969-12-31, hire_date: 2009-12-31, monthly_salary: 525000}
      - {id: M, entity: ML, birth_date: 1974-12-31, hire_date: 2014-12-31, monthly_salary: 420000}
      - {id: N, entity: CI, birth_date: 1985-12-31, hire_date: 2025-03-31, monthly_salary: 300000}
    date: 2025-12-31
    basis:
      discount: 5%
      salary_growth: 3%
      turnover: 0
      mortality: none
      retirement_age: 60
      charges: 10%
  movements:
    - {id: N, date: 2025-03-31, kind: hire}
    - {id: M, date: 2025-07-01, kind: transfer}
    - {id: R, date: 2025-12-31, kind: retirement, paid: 12500000}
  portable_service: true
assertions:
  - {path: entities.CI.opening, op: close_to, value: 14049826.88, abs: 0.01}
  - {path: entities.CI.service_cost, op: close_to, value: 628201.65, abs: 0.01}
  - {path: entities.CI.interest_cost, op: close_to, value: 842989.61, abs: 0.01}
  - {path: entities.CI.benefits_paid, op: close_to, value: -13750000, abs: 0.01}
  - {path: entities.CI.experience_stayers, op: close_to, value: 37378.99, abs: 0.01}
  - {path: entities.CI.experience_leavers, op: close_to, value: 154000, abs: 0.01}
  - {path: entities.CI.transfers_out, op: close_to, value: -1962397.13, abs: 0.01}
  - {path: entities.CI.new_entrants, op: close_to, value: 69690.31, abs: 0.01}
  - {path: entities.CI.financial, op: close_to, value: 14546.85, abs: 0.01}
  - {path: entities.CI.closing, op: close_to, value: 84237.16, abs: 0.01}
  - {path: entities.CI.unexplained, op: close_to, value: 0, abs: 0.01}
  - {path: entities.ML.opening, op: close_to, value: 3573392.73, abs: 0.01}
  - {path: entities.ML.service_cost, op: close_to, value: 252519.75, abs: 0.01}
  - {path: entities.ML.interest_cost, op: close_to, value: 214403.56, abs: 0.01}
  - {path: entities.ML.experience_stayers, op: close_to, value: 78452.74, abs: 0.01}
  - {path: entities.ML.transfers_in, op: close_to, value: 1962397.13, abs: 0.01}
  - {path: entities.ML.financial, op: close_to, value: 333919, abs: 0.01}
  - {path: entities.ML.closing, op: close_to, value: 6415084.92, abs: 0.01}
  - {path: entities.ML.unexplained, op: close_to, value: 0, abs: 0.01}
  - {path: totals.demographic, op: close_to, value: 0, abs: 0.01}
  - {path: totals.past_service_cost, op: close_to, value: 0, abs: 0.01}
  - {path: totals.profit_or_loss, op: close_to, value: 2007804.89, abs: 0.01}
  - {path: totals.remeasurements, op: close_to, value: 618297.58, abs: 0.01}
seals:
  - sha256: 05d7c62c2941905ea03dedfebabecfcd7f634dd3a012ff185c6a39636dfc46d8
    content: 4b0086d534cbd3c6a0bb578d0db40dc446826caa4638a88906ceb1e80a58d48e
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
