id: K-SENSIBILITES-CHOISIES
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à 60 ans un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Le
  salarié a 55 ans et 20 ans d’ancienneté, soit 30 000 de droits au salaire actuel.

    Engagement : 30 000 × (0,95 × 1,02 / 1,04)^5 = 21 065,58
    Actualisation à 5 % : 30 000 × (0,95 × 1,02 / 1,05)^5 = 20 081,38
    Actualisation à 3 % : 30 000 × (0,95 × 1,02 / 1,03)^5 = 22 108,23
    Salaires à 2,25 % : 30 000 × (0,95 × 1,0225 / 1,04)^5 = 21 325,01
    Départ à 58 ans : 30 000 × (0,95 × 1,02 / 1,04)^3 = 24 265,69
    Rotation à 5,5 % : 30 000 × (0,945 × 1,02 / 1,04)^5 = 20 517,03

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1970-12-31, hire_date: 2005-12-31, monthly_salary: 3000}
  date: 2025-12-31
  basis:
    discount: 4%
    salary_growth: 2%
    turnover: 5%
    mortality: none
    retirement_age: 60
    charges: 0
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
  sensitivities: {discount: 1%, salary: 0.25%, retirement: 2}
assertions:
  - {path: totals.dbo, op: close_to, value: 21065.58, abs: 0.01}
  - {path: sensitivities.discount_up.dbo, op: close_to, value: 20081.38, abs: 0.01}
  - {path: sensitivities.discount_down.dbo, op: close_to, value: 22108.23, abs: 0.01}
  - {path: sensitivities.salary_up.dbo, op: close_to, value: 21325.01, abs: 0.01}
  - {path: sensitivities.retirement_down.dbo, op: close_to, value: 24265.69, abs: 0.01}
  - {path: sensitivities.turnover_up.dbo, op: close_to, value: 20517.03, abs: 0.01}
seals:
  - sha256: fca4f826e3275f0e0e7c63eb58a029a1afa3008d1519b13b148ba5fb91a25939
    content: 85a6142be7eaccde9753b866f25645819a83fa58c4e42e89ed751d42a4017faa
    by: Etalon project
    at: 2027-01-02T18:04:00Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
