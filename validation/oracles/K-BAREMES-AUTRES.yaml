id: K-BAREMES-AUTRES
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le départ a lieu le jour de l’évaluation : sans actualisation, projection ni charges, l’engagement est l’indemnité
  elle-même. Chacun gagne 100 000 par mois, et son matricule rappelle son ancienneté.

    Cameroun, 23 ans : (5 × 0,45 + 5 × 0,5 + 5 × 0,65 + 5 × 0,7 + 3 × 0,8) × 100 000 = 1 390 000
    Burkina Faso, 14 ans et 6 mois révolus : (5 × 0,25 + 5 × 0,3 + 4,5 × 0,4) × 100 000 = 455 000
    Congo, 9 et 10 ans : (5 + 7) × 100 000 = 1 200 000
    Départ volontaire, 9, 10, 15, 20 et 30 ans : (0 + 0,5 + 1 + 1,5 + 2) × 100 000 = 500 000
    Métallurgie, 1, 2, 5, 10, 20, 30, 35 et 40 ans : (0 + 0,5 + 1 + 2 + 3 + 4 + 5 + 6) × 100 000 = 2 150 000

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: CM23, entity: CM, birth_date: 1965-12-31, hire_date: 2002-12-31, monthly_salary: 100000}
    - {id: CG9, entity: CG, birth_date: 1965-12-31, hire_date: 2016-12-31, monthly_salary: 100000}
    - {id: CG10, entity: CG, birth_date: 1965-12-31, hire_date: 2015-12-31, monthly_salary: 100000}
    - {id: LEGAL9, entity: LEGAL, birth_date: 1965-12-31, hire_date: 2016-12-31, monthly_salary: 100000}
    - {id: LEGAL10, entity: LEGAL, birth_date: 1965-12-31, hire_date: 2015-12-31, monthly_salary: 100000}
    - {id: LEGAL15, entity: LEGAL, birth_date: 1965-12-31, hire_date: 2010-12-31, monthly_salary: 100000}
    - {id: LEGAL20, entity: LEGAL, birth_date: 1965-12-31, hire_date: 2005-12-31, monthly_salary: 100000}
    - {id: LEGAL30, entity: LEGAL, birth_date: 1965-12-31, hire_date: 1995-12-31, monthly_salary: 100000}
    - {id: METAL1, entity: METAL, birth_date: 1965-12-31, hire_date: 2024-12-31, monthly_salary: 100000}
    - {id: METAL2, entity: METAL, birth_date: 1965-12-31, hire_date: 2023-12-31, monthly_salary: 100000}
    - {id: METAL5, entity: METAL, birth_date: 1965-12-31, hire_date: 2020-12-31, monthly_salary: 100000}
    - {id: METAL10, entity: METAL, birth_date: 1965-12-31, hire_date: 2015-12-31, monthly_salary: 100000}
    - {id: METAL20, entity: METAL, birth_date: 1965-12-31, hire_date: 2005-12-31, monthly_salary: 100000}
    - {id: METAL30, entity: METAL, birth_date: 1965-12-31, hire_date: 1995-12-31, monthly_salary: 100000}
    - {id: METAL35, entity: METAL, birth_date: 1965-12-31, hire_date: 1990-12-31, monthly_salary: 100000}
    - {id: METAL40, entity: METAL, birth_date: 1965-12-31, hire_date: 1985-12-31, monthly_salary: 100000}
    - {id: BF14, entity: BF, birth_date: 1965-12-31, hire_date: 2011-06-15, monthly_salary: 100000}
  date: 2025-12-31
  basis:
    discount: 0
    salary_growth: 0
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
  entities:
    CM: {plan: cm-commerce-2024}
    BF: {plan: bf-interprofessionnelle}
    CG: {plan: cg-commerce}
    LEGAL: {plan: fr-depart-volontaire}
    METAL: {plan: fr-metallurgie}
assertions:
  - {path: entities.CM.dbo, op: close_to, value: 1390000, abs: 0.01}
  - {path: entities.BF.dbo, op: close_to, value: 455000, abs: 0.01}
  - {path: entities.CG.dbo, op: close_to, value: 1200000, abs: 0.01}
  - {path: entities.LEGAL.dbo, op: close_to, value: 500000, abs: 0.01}
  - {path: entities.METAL.dbo, op: close_to, value: 2150000, abs: 0.01}
seals:
  - sha256: 31ba432b9ac05d861b7bb8827f2847c924c3da5519234091117900f71fd8b902
    content: 216fd20e9129cf96b6a4aff49d46132f3d55eb3c1d1e8ced83e76433d2bb35d3
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
