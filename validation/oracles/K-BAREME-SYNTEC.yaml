id: K-BAREME-SYNTEC
origin: published
source: Exemple chiffré publié pour l’article 4.8 de la convention Syntec, relevé dans une source secondaire.
derivation: |
  Le départ a lieu le jour de l’évaluation : sans actualisation, projection ni charges, l’engagement est l’indemnité
  elle-même.

    Mois de salaire : (21 + 11 / 12) / 5 = 4,3833 (publié : 4,38)

  Pour un salaire de 1 000, le chiffre publié donne 4 380. Il est arrondi au centième de mois, d’où une tolérance de
  5.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1965-12-31, hire_date: 2004-01-31, monthly_salary: 1000}
  date: 2025-12-31
  basis:
    discount: 0
    salary_growth: 0
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
  plan: fr-syntec
assertions:
  - {path: totals.dbo, op: close_to, value: 4380, abs: 5}
seals:
  - sha256: f383c0273ce96f99089b81763690b7c09cfc56e32d21efa7789a8ecbfec9d4b8
    content: 4b370623f1939cf4a2855ddfc244ee85b640b2b484d339551925b169891c014a
    by: Etalon project
    at: 2027-01-02T08:35:37Z
    reason: Montants publiés, retrouvés par le calcul exposé dans l’oracle.
