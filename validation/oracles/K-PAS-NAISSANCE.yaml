id: K-PAS-NAISSANCE
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à 60 ans un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Le
  salarié a 20 ans d’ancienneté. Le premier pas va de 58,75 à 59 ans, sachant que les trois quarts de l’année d’âge
  sont passés ; le second dure un an.

    Départ pendant le premier pas : 0,25 × 0,1 / (1 − 0,75 × 0,1) = 0,02702703
    Départ pendant le second : 1 × 0,2 = 0,2
    Engagement : 0,5 × 20 × 3 000 × (1 − 0,02702703) × (1 − 0,2) = 23 351,35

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
    projection: birthdays
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: totals.dbo, op: close_to, value: 23351.35, abs: 0.01}
seals:
  - sha256: 02b3b20c45cf0f717aeaa06b791437b014b2d25f84d04ddea172fc6b8389f485
    content: 14fd8620841d40137364892f8026f9d0f8e407669f4093ef426366f6eed7d71f
    by: Etalon project
    at: 2027-01-02T18:03:53Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
