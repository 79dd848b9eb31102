id: K-HAUSSES-CONTINUES
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à 60 ans un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Tous
  deux ont 20 ans d’ancienneté. A part dans 2,25 ans, B dans 2 ans. Le salaire croît chaque jour.

    Engagement de A : 0,5 × 20 × 3 000 × 1,04^2,25 = 32 767,72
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
    raises: continuous
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: employees.A.dbo, op: close_to, value: 32767.72, abs: 0.01}
  - {path: employees.B.dbo, op: close_to, value: 32448, abs: 0.01}
seals:
  - sha256: 1e5d11ffed64af7e3b03b122a587303a267b8aee378c05c400d8c12495eb32b7
    content: c67dcf2c35e1da17dc275d82a4a08522ff3926a14e85796de0e25b23cd16063e
    by: Etalon project
    at: 2027-01-02T18:03:55Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
