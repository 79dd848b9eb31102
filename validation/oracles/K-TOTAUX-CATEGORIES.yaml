id: K-TOTAUX-CATEGORIES
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à 60 ans un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Tous ont
  20 ans d’ancienneté. A et C partent dans 5 ans, B dans 10 ans.

    Engagement de A : 0,5 × 20 × 5 000 = 50 000
    Engagement de B : 0,5 × 20 × 4 000 = 40 000
    Engagement des cadres : 50 000 + 40 000 = 90 000
    Effectif des cadres : 2
    Duration des cadres : (5 × 50 000 + 10 × 40 000) / 90 000 = 7,22222222
    Engagement de l’agent : 0,5 × 20 × 3 000 = 30 000

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1970-12-31, hire_date: 2005-12-31, monthly_salary: 5000, category: Cadre}
    - {id: B, birth_date: 1975-12-31, hire_date: 2005-12-31, monthly_salary: 4000, category: Cadre}
    - {id: C, birth_date: 1970-12-31, hire_date: 2005-12-31, monthly_salary: 3000, category: Agent}
  date: 2025-12-31
  basis:
    discount: 0
    salary_growth: 0
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: categories.Cadre.dbo, op: close_to, value: 90000, abs: 0.01}
  - {path: categories.Cadre.headcount, op: close_to, value: 2, abs: 0.000001}
  - {path: categories.Cadre.duration, op: close_to, value: 7.22222222, abs: 0.000001}
  - {path: categories.Agent.dbo, op: close_to, value: 30000, abs: 0.01}
seals:
  - sha256: accdf13c562b64bb3f79d1220d2f11929f60366de77443157334730ea88349b9
    content: 761441a2363f2ec38688b37c64803462ed76a9a2d5eb251f74339deb3e7d8ce8
    by: Etalon project
    at: 2027-01-02T18:04:00Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
