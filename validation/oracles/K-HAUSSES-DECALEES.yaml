id: K-HAUSSES-DECALEES
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à 60 ans un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Tous
  deux ont 20 ans d’ancienneté. A part dans 2,25 ans, B dans 2 ans. L’indemnité repose sur le salaire de la dernière
  année : A reçoit deux augmentations, B une seule.

    Engagement de A : 0,5 × 20 × 3 000 × 1,04^2 = 32 448
    Engagement de B : 0,5 × 20 × 3 000 × 1,04^1 = 31 200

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
    raises: lagged
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: employees.A.dbo, op: close_to, value: 32448, abs: 0.01}
  - {path: employees.B.dbo, op: close_to, value: 31200, abs: 0.01}
seals:
  - sha256: 8eb675762e60c8727e280b3d455d6507ac082625efefa4aeb5e4dde2fd1abcf8
    content: f99bf6bf925e88f0fb88cdeb1c185e13b79c892206768f23a8852e66471e2671
    by: Etalon project
    at: 2027-01-02T18:03:56Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
