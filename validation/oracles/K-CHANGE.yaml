id: K-CHANGE
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté.

    Côte d’Ivoire : 0,5 × 20 × 900 000 × 1,03^5 / 1,06^5 × 15 / 20 = 5 847 369,93
    France, départ à 64 ans : 0,5 × 24 × 3 000 × 655,957 × 1,02^9 / 1,035^9 × 15 / 24 = 12 941 847,76
    Groupe : 5 847 369,93 + 12 941 847,76 = 18 789 217,69

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, entity: CI, birth_date: 1970-12-31, hire_date: 2010-12-31, monthly_salary: 900000}
    - {id: B, entity: FR, birth_date: 1970-12-31, hire_date: 2010-12-31, monthly_salary: 3000}
  date: 2025-12-31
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
  entities:
    FR:
      basis:
        discount: 3.5%
        salary_growth: 2%
        turnover: 0
        mortality: none
        retirement_age: 64
        charges: 0
      exchange_rate: 655.957
  currency: XOF
assertions:
  - {path: entities.CI.dbo, op: close_to, value: 5847369.93, abs: 0.01}
  - {path: entities.FR.dbo, op: close_to, value: 12941847.76, abs: 0.01}
  - {path: totals.dbo, op: close_to, value: 18789217.69, abs: 0.01}
seals:
  - sha256: 3eae413d1fab5b4c3277eacee5c70c13e4f7ffbfd232195ea12662c46ca5ca0c
    content: 328a10894a6c956985ebefbf7be7999c8272dedd6b234010b19238000ce8060d
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
