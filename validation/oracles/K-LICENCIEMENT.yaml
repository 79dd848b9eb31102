id: K-LICENCIEMENT
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le salarié a 20 ans d’ancienneté. Démissions et licenciements ont lieu en milieu d’année.

    Paiement probable à la démission : 0,06 × 1 × 3 000 = 180
    Paiement probable au licenciement : 0,02 × 7 × 3 000 = 420
    Paiement probable à la retraite : (1 − 0,06 − 0,02) × 10 × 3 000 = 27 600
    Prestations attendues : 180 + 420 + 27 600 = 28 200
    Engagement : (180 + 420) × 20 / 20,5 + 27 600 × 20 / 21 = 26 871,08

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1966-12-31, hire_date: 2005-12-31, monthly_salary: 3000}
  date: 2025-12-31
  basis:
    discount: 0
    salary_growth: 0
    turnover: 6%
    mortality: none
    retirement_age: 60
    charges: 0
    dismissal: 2%
  plan:
    benefits:
      retirement: {steps: {0: 10}, attribution: prorata}
      withdrawal: {steps: {0: 1}, attribution: prorata}
      dismissal: {steps: {0: 7}, attribution: prorata}
assertions:
  - {path: totals.expected_payments, op: close_to, value: 28200, abs: 0.01}
  - {path: totals.dbo, op: close_to, value: 26871.08, abs: 0.01}
seals:
  - sha256: 4f3c84c8dbf9acaa54617f95e03e73e464f53cd353694980673c55c1a3d3052b
    content: 76fc20ec302d7c866db25139c59136453fe3448d499aa4f113ce1c2868aeba64
    by: Etalon project
    at: 2027-01-02T18:03:58Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
