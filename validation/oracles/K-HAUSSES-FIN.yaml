id: K-HAUSSES-FIN
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à 60 ans un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Tous
  deux ont 20 ans d’ancienneté. A part dans 2,25 ans, B dans 2 ans. Une augmentation a lieu à chaque clôture, celle du
  départ comprise : chacun en reçoit deux.

    Engagement de A : 0,5 × 20 × 3 000 × 1,04^2 = 32 448
    Engagement de B : 0,5 × 20 × 3 000 × 1,04^2 = 32 448

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1968-03-31, hire_date: 2005-12-31, monthly_salary: 3000}
    - {id: B, birth_date: 1967-12-31, hire_date: 2005-12-31, monthly_salary: 3000}
  date: 2025-12-31
  basis:
    discount: 0
    salary_growth: 4%
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
    raises: end
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: employees.A.dbo, op: close_to, value: 32448, abs: 0.01}
  - {path: employees.B.dbo, op: close_to, value: 32448, abs: 0.01}
seals:
  - sha256: 828030fec790a9e6f05cd92eb6a61b44af3878af64132bde2da71e4a0496f7e1
    content: bb1f497539c72e87aaf80790034a5db3ec5b21445a48ddf43d338619f7a6c7fa
    by: Etalon project
    at: 2027-01-02T18:03:56Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
