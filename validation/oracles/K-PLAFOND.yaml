id: K-PLAFOND
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Les salaires sont constants, et les droits rattachés au prorata de l’ancienneté.

    A, 2 mois portés à 3 : 3 × 1,1 × 500 000 / 1,06^2 × 2 / 4 = 734 247,06
    B, 8 mois : 8 × 1,1 × 500 000 / 1,06^2 × 14 / 16 = 3 426 486,29
    C, 17,5 mois ramenés à 12 : 12 × 1,1 × 500 000 / 1,06^2 × 33 / 35 = 5 538 320,70

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1967-12-31, hire_date: 2023-12-31, monthly_salary: 500000}
    - {id: B, birth_date: 1967-12-31, hire_date: 2011-12-31, monthly_salary: 500000}
    - {id: C, birth_date: 1967-12-31, hire_date: 1992-12-31, monthly_salary: 500000}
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
      retirement: {bands: {0: 0.5}, min_months: 3, max_months: 12, factor: 1.1, attribution: prorata}
assertions:
  - {path: employees.A.dbo, op: close_to, value: 734247.06, abs: 0.01}
  - {path: employees.B.dbo, op: close_to, value: 3426486.29, abs: 0.01}
  - {path: employees.C.dbo, op: close_to, value: 5538320.7, abs: 0.01}
seals:
  - sha256: 3d86ea78768ea230a2f75aca6aa10f7828c47a2af31ef2b7ecf9fdffbb029761
    content: 8b0526fc85b00d4c6a5acd9edc5740d0fe0d518e87889f0928ff54c88b7915ba
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
