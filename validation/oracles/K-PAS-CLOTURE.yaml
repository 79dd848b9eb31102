id: K-PAS-CLOTURE
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à 60 ans un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Le
  salarié a 20 ans d’ancienneté. Le premier pas dure un an, au taux de 58 ans ; le second dure un trimestre, au taux
  de 59 ans.

    Départ pendant le premier pas : 1 × 0,1 = 0,1
    Départ pendant le second : 0,25 × 0,2 = 0,05
    Engagement : 0,5 × 20 × 3 000 × (1 − 0,1) × (1 − 0,05) = 25 650

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1967-03-31, hire_date: 2005-12-31, monthly_salary: 3000}
  date: 2025-12-31
  basis:
    discount: 0
    salary_growth: 0
    turnover: {by_age: {58: 10%, 59: 20%}}
    mortality: none
    retirement_age: 60
    charges: 0
    projection: anniversaries
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: totals.dbo, op: close_to, value: 25650, abs: 0.01}
seals:
  - sha256: 20b4e972db0307af615c77513d73e4302f173ef7236aef2429dd65eb43d501aa
    content: 40d1ded194f7a6d60142335c1a6bb816e82137432deaa7e35667c28dd2a8990c
    by: Etalon project
    at: 2027-01-02T18:03:53Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
