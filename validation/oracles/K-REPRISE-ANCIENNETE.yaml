id: K-REPRISE-ANCIENNETE
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  L’ancienneté est de 18 ans aujourd’hui et sera de 23 ans au départ. Les droits sont rattachés au prorata.

    Mois de salaire : 5 × 0,3 + 5 × 0,35 + 13 × 0,4 = 8,45
    Engagement : 8,45 × 500 000 × 1,03^5 / 1,06^5 × 18 / 23 = 2 864 363,82

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1970-12-31, hire_date: 2020-12-31, service_date: 2007-12-31, monthly_salary: 500000}
  date: 2025-12-31
  basis:
    discount: 6%
    salary_growth: 3%
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
  plan:
    benefits:
      retirement: {bands: {0: 30%, 5: 35%, 10: 40%}, attribution: prorata}
assertions:
  - {path: employees.A.service, op: equals, value: 18}
  - {path: totals.dbo, op: close_to, value: 2864363.82, abs: 0.01}
seals:
  - sha256: f22a18bbed04f337cb4e204b94b20f2289cfffdb29ab893f460d7cc6d0051d73
    content: 6b6e3179ad1ebd952be6b280606bdeeaf7aba0f61bd5872cfab216d5ace26b56
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
