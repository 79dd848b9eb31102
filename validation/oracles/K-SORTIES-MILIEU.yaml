id: K-SORTIES-MILIEU
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime ne verse qu’à la démission. Le salarié a 20 ans d’ancienneté, et ses deux démissions possibles ont lieu
  aux temps 0,5 et 1,5.

    Paiement probable de la première année : 0,1 × 4 × 3 000 = 1 200
    Paiement probable de la seconde : 0,9 × 0,1 × 4 × 3 000 = 1 080
    Engagement : 1 200 / 1,05^0,5 × 20 / (20 + 0,5) + 1 080 / 1,05^1,5 × 20 / (20 + 1,5) = 2 076,27

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1967-12-31, hire_date: 2005-12-31, monthly_salary: 3000}
  date: 2025-12-31
  basis:
    discount: 5%
    salary_growth: 0
    turnover: 10%
    mortality: none
    retirement_age: 60
    charges: 0
    exit_timing: middle
  plan:
    benefits:
      withdrawal: {steps: {0: 4}, attribution: prorata}
assertions:
  - {path: cash_flows.0, op: close_to, value: 1200, abs: 0.01}
  - {path: totals.expected_payments, op: close_to, value: 1200, abs: 0.01}
  - {path: cash_flows.1, op: close_to, value: 1080, abs: 0.01}
  - {path: totals.dbo, op: close_to, value: 2076.27, abs: 0.01}
seals:
  - sha256: 78d86818c3ba401beb720c99ae8034837532c0fdb83afab60b899737877cb0f2
    content: a7978258820aca2fad6a0e01c9142b826bd55f6450f235ef6c88f97f867e21a1
    by: Etalon project
    at: 2027-01-02T18:03:53Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
