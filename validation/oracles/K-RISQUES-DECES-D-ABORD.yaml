id: K-RISQUES-DECES-D-ABORD
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse 10 mois à la retraite, 6 au décès et 2 à la démission. Le salarié a 20 ans d’ancienneté. Seuls les
  survivants démissionnent.

    Décès : 0,014
    Démission : 0,2 × (1 − 0,014) = 0,1972
    Retraite : 1 − 0,014 − 0,1972 = 0,7888
    Prestations attendues : (6 × 0,014 + 2 × 0,1972 + 10 × 0,7888) × 3 000 = 25 099,20
    Engagement : ((6 × 0,014 + 2 × 0,1972) × 20 / 20,5 + 10 × 0,7888 × 20 / 21) × 3 000 = 23 937,34

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1966-12-31, hire_date: 2005-12-31, monthly_salary: 3000}
  date: 2025-12-31
  basis:
    discount: 0
    salary_growth: 0
    turnover: 20%
    mortality: tables/mortalite-oracle.csv
    retirement_age: 60
    charges: 0
    decrements: death-first
  plan:
    benefits:
      retirement: {steps: {0: 10}, attribution: prorata}
      death: {steps: {0: 6}, attribution: prorata}
      withdrawal: {steps: {0: 2}, attribution: prorata}
assertions:
  - {path: totals.expected_payments, op: close_to, value: 25099.2, abs: 0.01}
  - {path: totals.dbo, op: close_to, value: 23937.34, abs: 0.01}
seals:
  - sha256: 28796b5753fe41233dc919a8f4173c4015bfc47a8ad005689994bca52ce87e36
    content: 006291954aec3d7559e4e4f374be584ae99edb3bfb08a3bdca995995f1e4a43a
    by: Etalon project
    at: 2027-01-02T18:03:55Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
