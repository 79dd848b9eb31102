id: K-REVUE-FIDUCIAIRE
origin: published
source: Revue Fiduciaire, manuel IFRS, illustration 3.
derivation: |
  1,5 % du salaire annuel fait 0,18 mois de salaire. La probabilité de présence de 0,65 est reproduite par une
  rotation de 35 % à 59 ans, nulle avant, sans mortalité. Il reste 15 ans à courir, sur une carrière de 25 ans.

    Indemnité projetée : 0,015 × 25 × 22 000 × 1,01^15 = 9 577,99
    Engagement : 9 577,99 × 0,65 × 10 / 25 / 1,02^15 = 1 850,31 (publié : 1 850)

  Le montant publié est arrondi à l’euro, d’où une tolérance de 1.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1980-12-31, hire_date: 2015-12-31, annual_salary: 22000}
  date: 2025-12-31
  basis:
    discount: 2%
    salary_growth: 1%
    turnover: {by_age: {18: 0, 59: 35%}}
    mortality: none
    retirement_age: 60
    charges: 0
  plan:
    benefits:
      retirement: {bands: {0: 0.18}, attribution: prorata}
assertions:
  - {path: totals.dbo, op: close_to, value: 1850, abs: 1}
seals:
  - sha256: 3683ee519465462c220b2ea276c7c0249f266f7bf03b4c52fb185868467b3a5a
    content: e12dca1f4563d206b267e70ae9bd1bc9aa305b65ebb62f2d203e02a30dbe2ba0
    by: Etalon project
    at: 2027-01-02T08:35:38Z
    reason: Montants publiés, retrouvés par le calcul exposé dans l’oracle.
