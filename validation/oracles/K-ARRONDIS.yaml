id: K-ARRONDIS
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. L’âge de 54
  ans, 6 mois et 1 jour s’arrondit à 55 ans ; l’ancienneté de 19,75 ans est ramenée à 19 ans. Il reste cinq ans à
  courir.

    Engagement : 0,5 × 24 × 500 000 × 1,03^5 / 1,06^5 × 19 / 24 = 4 114 815,88

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1971-06-30, hire_date: 2006-03-31, monthly_salary: 500000}
  date: 2025-12-31
  basis:
    discount: 6%
    salary_growth: 3%
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
    age_rounding: nearest
    service_rounding: completed
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: employees.A.age, op: equals, value: 55}
  - {path: employees.A.service, op: equals, value: 19}
  - {path: totals.dbo, op: close_to, value: 4114815.88, abs: 0.01}
seals:
  - sha256: 4e46c21f93ed7fc611f1a7261c61c2cee137c28c02bca1e7366d808d85a8a964
    content: 78e16727db02e0f2b77aaec80d72f0fc41217d7d87870428d706b28f5d0a72e3
    by: Etalon project
    at: 2027-01-02T08:35:38Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
