id: K-IFRIC-2021
origin: model-derived
source: >-
  Règle de rattachement publiée (décision de l’IFRIC de 2021 sur IAS 19), appliquée à des données construites pour ce
  corpus. Les montants sont dérivés par un modèle d’IA, sans recours au moteur.
derivation: |
  Sans actualisation, progression des salaires ni sortie anticipée, chacun recevra 16 mois de 1 000. Seize années
  suffisent à les obtenir : ce sont les seize dernières, de 46 à 62 ans.

    À 45 ans : aucun engagement, et aucun coût pour l’année qui vient
    À 46 ans : aucun engagement ; coût de l’année qui vient 16 000 × 1 / 16 = 1 000
    À 50 ans : engagement 16 000 × 4 / 16 = 4 000 ; même coût annuel

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A45, birth_date: 1980-12-31, hire_date: 2010-12-31, monthly_salary: 1000}
    - {id: A46, birth_date: 1979-12-31, hire_date: 2009-12-31, monthly_salary: 1000}
    - {id: A50, birth_date: 1975-12-31, hire_date: 2005-12-31, monthly_salary: 1000}
  date: 2025-12-31
  basis:
    discount: 0
    salary_growth: 0
    turnover: 0
    mortality: none
    retirement_age: 62
    charges: 0
  plan:
    benefits:
      retirement: {bands: {0: 1}, max_months: 16, attribution: ifric-2021}
assertions:
  - {path: employees.A45.dbo, op: close_to, value: 0, abs: 0.01}
  - {path: employees.A46.dbo, op: close_to, value: 0, abs: 0.01}
  - {path: employees.A50.dbo, op: close_to, value: 4000, abs: 0.01}
  - {path: employees.A45.service_cost, op: close_to, value: 0, abs: 0.01}
  - {path: employees.A46.service_cost, op: close_to, value: 1000, abs: 0.01}
  - {path: employees.A50.service_cost, op: close_to, value: 1000, abs: 0.01}
seals:
  - sha256: d5a1e21e275007a35e7d72cfd88af326d9c0d4a9b4c11b11c6ed2395df3533aa
    content: d37e1bc21feb7521ae5d519650edc408384df5fc26f8a51c847dbbdf60bf91bd
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
