id: K-SYSCOHADA-82
origin: published
source: >-
  SYSCOHADA, guide d’application, application 82. Montants relevés dans la transcription d’un tiers, non rapprochée du
  guide lui-même.
derivation: |
  La probabilité de présence de 0,77 que retient le guide est reproduite par une rotation de 23 % à 59 ans, nulle
  avant, sans mortalité. Il reste 33 ans à courir, sur une carrière de 35 ans.

    Indemnité projetée, charges comprises : 4,8 × 2 100 000 / 12 × 1,05^33 × 1,1 = 4 622 946,21
    Engagement : 4 622 946,21 × 0,77 × 2 / 35 / 1,06^33 = 29 735,69 (publié : 29 736)

  Le montant publié est arrondi au franc, d’où une tolérance de 1.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1998-12-31, hire_date: 2023-12-31, annual_salary: 2100000}
  date: 2025-12-31
  basis:
    discount: 6%
    salary_growth: 5%
    turnover: {by_age: {18: 0, 59: 23%}}
    mortality: none
    retirement_age: 60
    charges: 10%
  plan:
    benefits:
      retirement: {steps: {0: 4.8}, attribution: prorata}
assertions:
  - {path: totals.dbo, op: close_to, value: 29736, abs: 1}
seals:
  - sha256: 1b261f94b12b4fe44a328db9629e3a5cecbdc19806a7704e27a89bdc35e4463c
    content: 0799b83f9c425f544e5948e46f684221038dec792180075dc616751558e24dd7
    by: Etalon project
    at: 2027-01-02T08:35:38Z
    reason: Montants publiés, retrouvés par le calcul exposé dans l’oracle.
