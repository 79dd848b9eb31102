id: K-SYSCOHADA-81
origin: published
source: >-
  SYSCOHADA, guide d’application, application 81. Montants relevés dans la transcription d’un tiers, non rapprochée du
  guide lui-même.
derivation: |
  Le guide retient une probabilité globale de 0,77 d’être présent à 60 ans. Elle est reproduite par une rotation de
  23 % à 59 ans, nulle avant, sans mortalité. Il reste 34 ans à courir, sur une carrière de 35 ans.

    Indemnité projetée, charges comprises : 4,8 × 2 000 000 / 12 × 1,05^34 × 1,1 = 4 622 946,21
    Engagement : 4 622 946,21 × 0,77 / 35 / 1,0585^34 = 14 718,12 (publié : 14 718)
    Coût des services rendus : 14 718,12 × 1,0585 = 15 579,13 (publié : 15 579)
    Coût financier : 14 718,12 × 0,0585 = 861,01 (publié : 861)

  Les montants publiés sont arrondis au franc, d’où une tolérance de 1.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1999-12-31, hire_date: 2024-12-31, annual_salary: 2000000}
  date: 2025-12-31
  basis:
    discount: 5.85%
    salary_growth: 5%
    turnover: {by_age: {18: 0, 59: 23%}}
    mortality: none
    retirement_age: 60
    charges: 10%
  plan:
    benefits:
      retirement: {steps: {0: 4.8}, attribution: prorata}
assertions:
  - {path: totals.dbo, op: close_to, value: 14718, abs: 1}
  - {path: totals.service_cost, op: close_to, value: 15579, abs: 1}
  - {path: totals.interest_cost, op: close_to, value: 861, abs: 1}
seals:
  - sha256: 59c44053038723aceb660c5d93c4434d3a226369a9621ab48d291e46ecfa6438
    content: f718d936c1f49f5605bb2860a37605f91a42ef40e5ad58d5d42661d772555cf1
    by: Etalon project
    at: 2027-01-02T08:35:38Z
    reason: Montants publiés, retrouvés par le calcul exposé dans l’oracle.
