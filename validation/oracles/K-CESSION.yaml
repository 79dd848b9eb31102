id: K-CESSION
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à 60 ans un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. À
  l’ouverture, A a 55 ans et 20 ans d’ancienneté. B reste, et évolue comme prévu.

    Ouverture de A : 0,5 × 20 × 3 000 / 1,05^5 = 23 505,78
    Coût des services d’un trimestre : 23 505,78 / 20 × 1,05 × 0,25 = 308,51
    Coût financier d’un trimestre : 23 505,78 × 0,05 × 0,25 = 293,82
    Cession : −(23 505,78 + 308,51 + 293,82 − 20 000) = −4 108,12
    Charge de l’exercice pour A : 308,51 + 293,82 = 602,34
    Écarts actuariels : 0

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: waterfall
inputs:
  opening:
    census:
      - {id: A, birth_date: 1969-12-31, hire_date: 2004-12-31, monthly_salary: 3000}
      - {id: B, birth_date: 1974-12-31, hire_date: 2014-12-31, monthly_salary: 2000}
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
      - {id: B, birth_date: 1974-12-31, hire_date: 2014-12-31, monthly_salary: 2000}
    date: 2025-12-31
  movements:
    - {id: A, date: 2025-03-31, kind: disposal, paid: 20000}
assertions:
  - {path: employees.A.opening, op: close_to, value: 23505.78, abs: 0.01}
  - {path: employees.A.service_cost, op: close_to, value: 308.51, abs: 0.01}
  - {path: employees.A.interest_cost, op: close_to, value: 293.82, abs: 0.01}
  - {path: totals.disposals, op: close_to, value: -4108.12, abs: 0.01}
  - {path: employees.A.profit_or_loss, op: close_to, value: 602.34, abs: 0.01}
  - {path: totals.remeasurements, op: close_to, value: 0, abs: 0.01}
  - {path: totals.unexplained, op: close_to, value: 0, abs: 0.01}
seals:
  - sha256: 926c1a32a4b7eccf63023ddac569a78db4c5d7e71422125638c4bdb2b19c5868
    content: 06dfc807f48a76ecee5242b782495e80ecb5d4877c5fd2201779910c5a40bb7e
    by: Etalon project
    at: 2027-01-02T18:04:01Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
