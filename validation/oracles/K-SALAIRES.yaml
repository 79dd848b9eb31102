id: K-SALAIRES
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté.

    Salaire à 60 ans : 350 000 × 1,05^3 × 1,03^10 × 1,01^5 = 572 288,55
    Engagement : 0,5 × 30 × 572 288,55 / 1,06^18 × 12 / 30 = 1 202 986,44

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1983-12-31, hire_date: 2013-12-31, monthly_salary: 350000}
  date: 2025-12-31
  basis:
    discount: 6%
    salary_growth: {by_age: {18: 5%, 45: 3%, 55: 1%}}
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: totals.dbo, op: close_to, value: 1202986.44, abs: 0.01}
seals:
  - sha256: ad6bd8867d2cd9ea0000a313b61d0ff79b3c4cede4032407895597b831416e94
    content: ed387eec64934024d61b16b221dd0b68e401867df0bbdf70f1444fe6d4ddbf24
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
