id: K-BAREME-ML
origin: published
source: Exemples chiffrés publiés pour le barème du Code du travail malien, relevés dans des sources secondaires.
derivation: |
  Le départ a lieu le jour de l’évaluation : sans actualisation, projection ni charges, l’engagement est l’indemnité
  elle-même.

    A : (5 × 0,2 + 5 × 0,25 + 15 × 0,3) × 250 000 = 1 687 500 (publié : 1 687 500)
    B : (5 × 0,2 + 5 × 0,25 + 2 × 0,3) × 200 000 = 570 000 (publié : 570 000)
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1965-12-31, hire_date: 2000-12-31, monthly_salary: 250000}
    - {id: B, birth_date: 1965-12-31, hire_date: 2013-12-31, monthly_salary: 200000}
  date: 2025-12-31
  basis:
    discount: 0
    salary_growth: 0
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
  plan: ml-code-du-travail
assertions:
  - {path: employees.A.dbo, op: close_to, value: 1687500, abs: 0.01}
  - {path: employees.B.dbo, op: close_to, value: 570000, abs: 0.01}
seals:
  - sha256: 4b2f8be6fb0c07be74e3393ab4c18209a85d8e7759df99d078d65f45c2f229df
    content: 15ccebc2f90b093b5c87dcec9fa932530db5b8c46a40a17b5e0cbc8133ea1dc1
    by: Etalon project
    at: 2027-01-02T08:35:37Z
    reason: Montants publiés, retrouvés par le calcul exposé dans l’oracle.
