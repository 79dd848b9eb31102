id: K-WATERFALL-C
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. À l’ouverture,
  le salarié a 55 ans et 15 ans d’ancienneté. Son salaire croît des 3 % prévus.

    Ouverture : 0,5 × 15 × 500 000 × (0,96 × 1,03 / 1,06)^5 = 2 648 769,89
    Clôture, hypothèses d’ouverture : 0,5 × 16 × 515 000 × (0,96 × 1,03 / 1,06)^4 = 3 119 662,31
    Avec la nouvelle rotation et le nouvel âge : 0,5 × 16 × 515 000 × (0,98 × 1,03 / 1,06)^6 = 3 072 145,83
    Avec aussi le nouveau taux : 0,5 × 16 × 515 000 × (0,98 × 1,03 / 1,065)^6 = 2 986 615,89

    Écart d’expérience, le salarié étant resté : 3 119 662,31 − 2 648 769,89 × 16 / 15 × 1,06 = 124 786,49
    Hypothèses démographiques : 3 072 145,83 − 3 119 662,31 = −47 516,48
    Hypothèses financières : 2 986 615,89 − 3 072 145,83 = −85 529,94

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
      turnover: 4%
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
      discount: 6.5%
      salary_growth: 3%
      turnover: 2%
      mortality: none
      retirement_age: 62
      charges: 0
assertions:
  - {path: totals.opening, op: close_to, value: 2648769.89, abs: 0.01}
  - {path: totals.experience_stayers, op: close_to, value: 124786.49, abs: 0.01}
  - {path: totals.demographic, op: close_to, value: -47516.48, abs: 0.01}
  - {path: totals.financial, op: close_to, value: -85529.94, abs: 0.01}
  - {path: totals.past_service_cost, op: close_to, value: 0, abs: 0.01}
  - {path: totals.closing, op: close_to, value: 2986615.89, abs: 0.01}
  - {path: totals.unexplained, op: close_to, value: 0, abs: 0.01}
seals:
  - sha256: ea919543bd7e3c98b88061207ba67c10873350ebcd56ac7cac41900777d31fd8
    content: d60496f88758a75ef827878574dc7dcc5afa6862d19a5eb2a191772ca9cd5e98
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
