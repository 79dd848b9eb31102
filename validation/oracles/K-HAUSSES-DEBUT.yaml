id: K-HAUSSES-DEBUT
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à 60 ans un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Tous
  deux ont 20 ans d’ancienneté. A part dans 2,25 ans, B dans 2 ans. La première augmentation a lieu demain : A en
  reçoit trois, B deux.

    Engagement de A : 0,5 × 20 × 3 000 × 1,04^3 = 33 745,92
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
    raises: start
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: employees.A.dbo, op: close_to, value: 33745.92, abs: 0.01}
  - {path: employees.B.dbo, op: close_to, value: 32448, abs: 0.01}
seals:
  - sha256: ec249d1a05c025f72f62c78a1722fe0b2770563e9d3caedf85dde270647e8829
    content: 744faaaef401d9c9a9cb2e8683a29fa2e603eee4ed4cbe7845473fc0d9e351d7
    by: Etalon project
    at: 2027-01-02T18:03:55Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
