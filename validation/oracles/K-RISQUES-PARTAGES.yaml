id: K-RISQUES-PARTAGES
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse 10 mois à la retraite, 6 au décès et 2 à la démission. Le salarié a 20 ans d’ancienneté. Chaque
  risque est réduit de la moitié de l’autre.

    Décès : 0,014 × (1 − 0,2 / 2) = 0,0126
    Démission : 0,2 × (1 − 0,014 / 2) = 0,1986
    Retraite : 1 − 0,0126 − 0,1986 = 0,7888
    Prestations attendues : (6 × 0,0126 + 2 × 0,1986 + 10 × 0,7888) × 3 000 = 25 082,40
    Engagement : ((6 × 0,0126 + 2 × 0,1986) × 20 / 20,5 + 10 × 0,7888 × 20 / 21) × 3 000 = 23 920,95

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
    decrements: shared
  plan:
    benefits:
      retirement: {steps: {0: 10}, attribution: prorata}
      death: {steps: {0: 6}, attribution: prorata}
      withdrawal: {steps: {0: 2}, attribution: prorata}
assertions:
  - {path: totals.expected_payments, op: close_to, value: 25082.4, abs: 0.01}
  - {path: totals.dbo, op: close_to, value: 23920.95, abs: 0.01}
seals:
  - sha256: 0d76123593935b8c5eae1359dfddcae9bb4b0f9f06bdecf5b166575e8a292276
    content: 1176b64ee0922295fd6f5bc2ca94e06c0be99b8716a43b0865798df589935150
    by: Etalon project
    at: 2027-01-02T18:03:54Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
