id: K-RISQUES-ADDITIONNES
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse 10 mois à la retraite, 6 au décès et 2 à la démission. Le salarié a 20 ans d’ancienneté. Les deux
  taux s’appliquent tels quels.

    Décès : 0,014
    Démission : 0,2
    Retraite : 1 − 0,014 − 0,2 = 0,786
    Prestations attendues : (6 × 0,014 + 2 × 0,2 + 10 × 0,786) × 3 000 = 25 032
    Engagement : ((6 × 0,014 + 2 × 0,2) × 20 / 20,5 + 10 × 0,786 × 20 / 21) × 3 000 = 23 873,73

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
    decrements: added
  plan:
    benefits:
      retirement: {steps: {0: 10}, attribution: prorata}
      death: {steps: {0: 6}, attribution: prorata}
      withdrawal: {steps: {0: 2}, attribution: prorata}
assertions:
  - {path: totals.expected_payments, op: close_to, value: 25032, abs: 0.01}
  - {path: totals.dbo, op: close_to, value: 23873.73, abs: 0.01}
seals:
  - sha256: 608972eeec673ad57e4616cade943971f8f08e220d969aa106fdb75d39f6b57a
    content: 93bf914e2ef86f8d823a78408703c1b01e6fe292d8c81e147300ab6ac6408934
    by: Etalon project
    at: 2027-01-02T18:03:54Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
