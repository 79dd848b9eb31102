id: K-SALAIRES-ANCIENNETE
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à 60 ans un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté.

    Salaire au départ : 3 000 × 1,05^2 × 1,02^3 = 3 509,95
    Engagement : 0,5 × 8 × 3 509,95 = 14 039,78

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1970-12-31, hire_date: 2017-12-31, monthly_salary: 3000}
  date: 2025-12-31
  basis:
    discount: 0
    salary_growth: {by_service: {0: 5%, 10: 2%}}
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: totals.dbo, op: close_to, value: 14039.78, abs: 0.01}
seals:
  - sha256: 43de742fefb6c3b16f8c3aae360fd2a731a239ca282f4510a983ce515a84a8e8
    content: d64cf5a802a4fd280be7a36590308f899be62df211868654740a70144919c823
    by: Etalon project
    at: 2027-01-02T18:03:57Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
