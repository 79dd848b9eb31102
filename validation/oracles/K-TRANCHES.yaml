id: K-TRANCHES
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le départ a lieu le jour de l’évaluation : sans actualisation, projection ni charges, l’engagement est l’indemnité
  elle-même.

    Mois acquis sur les dix premières années : 5 × 0,3 + 5 × 0,35 = 3,25
    A, ancienneté exacte : (3,25 + 0,4 × (2 + (8 + 16 / 31) / 12)) × 600 000 = 2 600 322,58
    B, mois révolus : (3,25 + 0,4 × (2 + 8 / 12)) × 600 000 = 2 590 000
    C, années révolues : (3,25 + 0,4 × 2) × 600 000 = 2 430 000

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, entity: Exacte, birth_date: 1965-12-31, hire_date: 2013-04-15, monthly_salary: 600000}
    - {id: B, entity: Mois, birth_date: 1965-12-31, hire_date: 2013-04-15, monthly_salary: 600000}
    - {id: C, entity: Années, birth_date: 1965-12-31, hire_date: 2013-04-15, monthly_salary: 600000}
  date: 2025-12-31
  basis:
    discount: 0
    salary_growth: 0
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
  entities:
    Exacte:
      plan:
        service: exact
        benefits:
          retirement: {bands: {0: 30%, 5: 35%, 10: 40%}, attribution: prorata}
    Mois:
      plan:
        service: completed_months
        benefits:
          retirement: {bands: {0: 30%, 5: 35%, 10: 40%}, attribution: prorata}
    Années:
      plan:
        service: completed_years
        benefits:
          retirement: {bands: {0: 30%, 5: 35%, 10: 40%}, attribution: prorata}
assertions:
  - {path: employees.A.dbo, op: close_to, value: 2600322.58, abs: 0.01}
  - {path: employees.B.dbo, op: close_to, value: 2590000, abs: 0.01}
  - {path: employees.C.dbo, op: close_to, value: 2430000, abs: 0.01}
seals:
  - sha256: d7a00c99286c2195bb883f9289a84747254ac81ceef9ec9a2610beaa6951041f
    content: a13f92f66566ead2a65f4ced2d5934da88c61321c563e57a9f45e02d292db22b
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
