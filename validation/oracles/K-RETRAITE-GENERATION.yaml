id: K-RETRAITE-GENERATION
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à la retraite un demi-mois de salaire par année de service, rattaché au prorata. Tous ont 20 ans
  d’ancienneté.

    A, 61 ans : 0,5 × 20 × 3 000 / 1,04^(63 − 61) = 27 736,69
    B, 60 ans : 0,5 × 20 × 3 000 / 1,04^(63,25 − 60) = 26 409,67
    C, 55 ans : 0,5 × 20 × 3 000 / 1,04^(64 − 55) = 21 077,60

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1964-12-31, hire_date: 2005-12-31, monthly_salary: 3000}
    - {id: B, birth_date: 1965-12-31, hire_date: 2005-12-31, monthly_salary: 3000}
    - {id: C, birth_date: 1970-12-31, hire_date: 2005-12-31, monthly_salary: 3000}
  date: 2025-12-31
  basis:
    discount: 4%
    salary_growth: 0
    turnover: 0
    mortality: none
    retirement_age: {by_birth_year: {1964: 63, 1965: 63.25, 1968: 64}}
    charges: 0
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: employees.A.dbo, op: close_to, value: 27736.69, abs: 0.01}
  - {path: employees.B.dbo, op: close_to, value: 26409.67, abs: 0.01}
  - {path: employees.C.dbo, op: close_to, value: 21077.6, abs: 0.01}
seals:
  - sha256: 32550ebe015e56a10a26aa281c2727562252a49f1e624a1178d3f86b4fa7cdb9
    content: f1580fc92af670776ca1452a67ca788fde82b403b1514eb1fe3e6539a4fce98d
    by: Etalon project
    at: 2027-01-02T18:03:58Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
