id: K-PRIME-ANCIENNETE
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à 60 ans un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Le
  salaire de 11 500 comprend la prime de 15 %.

    Salaire au départ : 11 500 / 1,15 × 1,2 = 12 000
    Engagement : 0,5 × 18 × 12 000 = 108 000

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1970-12-31, hire_date: 2007-12-31, monthly_salary: 11500}
  date: 2025-12-31
  basis:
    discount: 0
    salary_growth: 0
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
  plan:
    seniority_bonus: {12: 15%, 20: 20%, 25: 25%}
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: totals.dbo, op: close_to, value: 108000, abs: 0.01}
seals:
  - sha256: 01ae2ec7c21ecc4e090574a65742af4592a06fb0dbc7da58e6ab3e3e702a44a5
    content: 246b65e9d18ad7d10cbf8d4d3c58399cf29acc00e42d0cad94929223824d0cc1
    by: Etalon project
    at: 2027-01-02T18:03:59Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
