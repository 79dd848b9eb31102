id: K-CHARGES
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté.

    Engagement hors charges : 0,5 × 20 × 500 000 × 1,03^5 / 1,06^5 × 15 / 20 = 3 248 538,85
    Engagement : 3 248 538,85 × 1,18 = 3 833 275,84
    Masse salariale annuelle : 12 × 500 000 = 6 000 000

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1970-12-31, hire_date: 2010-12-31, monthly_salary: 500000}
  date: 2025-12-31
  basis:
    discount: 6%
    salary_growth: 3%
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 18%
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: totals.dbo, op: close_to, value: 3833275.84, abs: 0.01}
  - {path: totals.payroll, op: close_to, value: 6000000, abs: 0.01}
seals:
  - sha256: 63715028e9aaa3800d4f6426fb086a4e0f1eee1aed91b35364e328609c124df5
    content: a5f3cfd2fa2bbe5c7124cc7b857092f513becd594362b58d3dace18e5a1ffc21
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
