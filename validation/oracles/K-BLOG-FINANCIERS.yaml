id: K-BLOG-FINANCIERS
origin: published
source: Le blog des financiers, « Comment calcule-t-on l’indemnité de fin de carrière ? », 19 novembre 2019.
derivation: |
  Sans actualisation ni sortie anticipée, la valeur actuelle des prestations futures est l’indemnité projetée.
  L’article donne 40 317.

    Indemnité projetée, charges comprises : 4 × 5 000 × 1,03^10 × 1,5 = 40 317,49

  Le montant publié est donné à l’unité, d’où une tolérance de 1.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1975-12-31, hire_date: 2010-12-31, monthly_salary: 5000}
  date: 2025-12-31
  basis:
    discount: 0
    salary_growth: 3%
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 50%
  plan:
    benefits:
      retirement: {steps: {0: 4}, attribution: prorata}
assertions:
  - {path: totals.pvfb, op: close_to, value: 40317, abs: 1}
seals:
  - sha256: 0238f63d22bc6f7cdda3f011c3956034d903e40050480bf8c3cfc819573e54d2
    content: c79e2986a0f6ab3ddee371aacbc2c60ba7f6a3184e8cddcb066cd50a25933e0e
    by: Etalon project
    at: 2027-01-02T18:04:03Z
    reason: Montants publiés, retrouvés par le calcul exposé dans l’oracle.
