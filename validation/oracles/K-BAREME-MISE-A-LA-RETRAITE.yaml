id: K-BAREME-MISE-A-LA-RETRAITE
origin: published
source: Exemple chiffré publié pour l’article R1234-2 du Code du travail français, relevé dans une source secondaire.
derivation: |
  Le départ a lieu le jour de l’évaluation : sans actualisation, projection ni charges, l’engagement est l’indemnité
  elle-même.

    Mois de salaire : 10 / 4 + (2 + 9 / 12) / 3 = 3,4167 (publié : 3,417)

  Pour un salaire de 1 000, le chiffre publié donne 3 417. Il est arrondi au millième de mois, d’où une tolérance de
  0,5.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1965-12-31, hire_date: 2013-03-31, monthly_salary: 1000}
  date: 2025-12-31
  basis:
    discount: 0
    salary_growth: 0
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
  plan: fr-mise-a-la-retraite
assertions:
  - {path: totals.dbo, op: close_to, value: 3417, abs: 0.5}
seals:
  - sha256: b90ecef045dc50a6044a3c6e88d810b97f4717f39b4964555d49d897ed05dfa2
    content: b9147a81018d7dc086aaabed3b56af1fe7c4dc328584a0e4ec30ec166d2ad60c
    by: Etalon project
    at: 2027-01-02T08:35:37Z
    reason: Montants publiés, retrouvés par le calcul exposé dans l’oracle.
