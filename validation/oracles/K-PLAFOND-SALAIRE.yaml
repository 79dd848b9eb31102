id: K-PLAFOND-SALAIRE
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à 60 ans un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Tous
  deux ont 55 ans et 20 ans d’ancienneté.

    Plafond au départ : 4 000 × 1,02^5 = 4 416,32
    Salaire de A au départ : 3 000 × 1,04^5 = 3 649,96
    Salaire de B au départ : 3 900 × 1,04^5 = 4 744,95
    Engagement de A : 0,5 × 20 × 3 649,96 = 36 499,59
    Engagement de B : 0,5 × 20 × 4 416,32 = 44 163,23

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1970-12-31, hire_date: 2005-12-31, monthly_salary: 3000}
    - {id: B, birth_date: 1970-12-31, hire_date: 2005-12-31, monthly_salary: 3900}
  date: 2025-12-31
  basis:
    discount: 0
    salary_growth: 4%
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
    indexation: 2%
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, max_salary: 4000, attribution: prorata}
assertions:
  - {path: employees.A.dbo, op: close_to, value: 36499.59, abs: 0.01}
  - {path: employees.B.dbo, op: close_to, value: 44163.23, abs: 0.01}
seals:
  - sha256: 05c246b6c9151f4a3c467089365eb838810b6a21cdac38f3f1f0f1c6a2b453de
    content: c1a9b20d9263880c8ad4829b45f905496020d834d6f33ccc7a6f29b85e5d643d
    by: Etalon project
    at: 2027-01-02T18:03:59Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
