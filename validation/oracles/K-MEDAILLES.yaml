id: K-MEDAILLES
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  La médaille de 10 ans est passée, et celle de 30 ans viendrait après la retraite. Les deux autres tombent dans 1,25
  et 3,25 ans. La présence décroît en ligne droite au cours d’une année.

    Paiement probable à 20 ans : 0,9 × (1 − 0,25 × 0,1) × 1 × 3 000 = 2 632,50
    Paiement probable à 22 ans : 0,9^3 × (1 − 0,25 × 0,1) × 1,5 × 3 000 = 3 198,49
    Engagement : 2 632,50 / 1,04^1,25 × 18,75 / 20 + 3 198,49 / 1,04^3,25 × 18,75 / 22 = 4 749,64

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1970-12-31, hire_date: 2007-03-31, monthly_salary: 3000}
  date: 2025-12-31
  basis:
    discount: 4%
    salary_growth: 0
    turnover: 10%
    mortality: none
    retirement_age: 60
    charges: 0
  plan:
    awards: {at: {10: 1, 20: 1, 22: 1.5, 30: 2}}
assertions:
  - {path: cash_flows.1, op: close_to, value: 2632.5, abs: 0.01}
  - {path: cash_flows.3, op: close_to, value: 3198.49, abs: 0.01}
  - {path: totals.dbo, op: close_to, value: 4749.64, abs: 0.01}
seals:
  - sha256: e5429a600617f7cd2c0eacdb812d4fcc4bf3cdbf96da20368d0b2d5169e53566
    content: 29a53816e2c109528164131b8b7295627d972ff372aab85cc1472fdbcd403e28
    by: Etalon project
    at: 2027-01-02T18:04:00Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
