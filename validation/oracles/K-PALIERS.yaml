id: K-PALIERS
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Les salaires sont constants, et les droits rattachés au prorata de l’ancienneté.

    A, 9 ans au départ, aucun palier : 0
    B, 19 ans au départ, 1 mois : 1 × 500 000 / 1,06^5 × 14 / 19 = 275 305,64
    C, 20 ans au départ, 2,5 mois : 2,5 × 500 000 / 1,06^5 × 15 / 20 = 700 554,54

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1970-12-31, hire_date: 2021-12-31, monthly_salary: 500000}
    - {id: B, birth_date: 1970-12-31, hire_date: 2011-12-31, monthly_salary: 500000}
    - {id: C, birth_date: 1970-12-31, hire_date: 2010-12-31, monthly_salary: 500000}
  date: 2025-12-31
  basis:
    discount: 6%
    salary_growth: 0
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
  plan:
    benefits:
      retirement: {steps: {10: 1, 20: 2.5, 30: 4}, attribution: prorata}
assertions:
  - {path: employees.A.dbo, op: close_to, value: 0, abs: 0.01}
  - {path: employees.B.dbo, op: close_to, value: 275305.64, abs: 0.01}
  - {path: employees.C.dbo, op: close_to, value: 700554.54, abs: 0.01}
seals:
  - sha256: 2a6ec23a5435c1b423aab7765bae44c882af44115c6c94ad3b7927b807c5a430
    content: 7a0ef6104027676ebebfa7fb204f33e8efd7b5e030e9dbc617b36e7365fa2ea9
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
