id: K-PLAFOND-MONTANT
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le plafond n’est pas indexé, et les charges de 10 % s’y ajoutent.

    Indemnité sans plafond : 0,5 × 25 × 3 000 = 37 500
    Années nécessaires pour atteindre le plafond : 33 000 / (0,5 × 3 000) = 22
    Paiement : 33 000 × 1,1 = 36 300
    Engagement : 36 300 × 20 / 22 = 33 000

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1970-12-31, hire_date: 2005-12-31, monthly_salary: 3000}
  date: 2025-12-31
  basis:
    discount: 0
    salary_growth: 0
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 10%
    indexation: 0
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, max_amount: 33000, attribution: first-years}
assertions:
  - {path: totals.pvfb, op: close_to, value: 36300, abs: 0.01}
  - {path: totals.dbo, op: close_to, value: 33000, abs: 0.01}
seals:
  - sha256: 6394e23c834b172a1aa8f57e7b7d3adf088a1e7d96c4d07734886ae4d5e94f03
    content: 43e6ff605e2e9aa5281972d9ca9df6bc9a9b0def5055c28fec964ce715b0313a
    by: Etalon project
    at: 2027-01-02T18:04:00Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
