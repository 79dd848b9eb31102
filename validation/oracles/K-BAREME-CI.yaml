id: K-BAREME-CI
origin: published
source: Exemple chiffré publié pour le barème du décret ivoirien 96-201, relevé dans une source secondaire.
derivation: |
  Le départ a lieu le jour de l’évaluation : sans actualisation, projection ni charges, l’engagement est l’indemnité
  elle-même.

    Mois de salaire : 5 × 0,3 + 5 × 0,35 + 10 × 0,4 = 7,25
    Indemnité : 7,25 × 400 000 = 2 900 000 (publié : 2 900 000)
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1965-12-31, hire_date: 2005-12-31, monthly_salary: 400000}
  date: 2025-12-31
  basis:
    discount: 0
    salary_growth: 0
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
  plan: ci-interprofessionnelle
assertions:
  - {path: totals.dbo, op: close_to, value: 2900000, abs: 0.01}
seals:
  - sha256: b4202235d98715704d2252bbc6bf99cc72d7331ce91a4dcad673c7071a67cb96
    content: 95ee43a41b655996a853cef58db7b6ea1bdb69d6a535bd4802f6dcf66103109e
    by: Etalon project
    at: 2027-01-02T08:35:37Z
    reason: Montants publiés, retrouvés par le calcul exposé dans l’oracle.
