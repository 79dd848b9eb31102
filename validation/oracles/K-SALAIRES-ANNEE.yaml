id: K-SALAIRES-ANNEE
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à 60 ans un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Le
  salarié a 20 ans d’ancienneté, et part dans 4,25 ans.

    Salaire au départ : 3 000 × 1,04^2 × 1,025^2,25 = 3 430,18
    Engagement : 0,5 × 20 × 3 430,18 = 34 301,78

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1970-03-31, hire_date: 2005-12-31, monthly_salary: 3000}
  date: 2025-12-31
  basis:
    discount: 0
    salary_growth: {by_year: {2026: 4%, 2028: 2.5%}}
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: totals.dbo, op: close_to, value: 34301.78, abs: 0.01}
seals:
  - sha256: cac37e0a3b593aebc6bab3e85d00a31c26e436c4a52ca60b24a8f736fc01cf5f
    content: acaf55e3822e3cc261d0265708b7c4fb17c34ef9b798dd846000908f62892de6
    by: Etalon project
    at: 2027-01-02T18:03:58Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
