id: K-GRATUITY
origin: published
source: charangupta.com, « Employee gratuity ».
derivation: |
  Seuls sont repris les droits acquis avant actualisation, que la page donne pour 228 824 : son actualisation est
  erronée.

    Droits acquis : 15 / 26 × 36 × 17 875 × 1,055^32 × 4 / 36 = 228 824,57

  Le montant publié est donné à l’unité, d’où une tolérance de 1.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1997-12-31, hire_date: 2021-12-31, monthly_salary: 17875}
  date: 2025-12-31
  basis:
    discount: 0
    salary_growth: 5.5%
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
  plan:
    benefits:
      retirement: {bands: {0: 15/26}, attribution: prorata}
assertions:
  - {path: totals.dbo, op: close_to, value: 228824, abs: 1}
seals:
  - sha256: cd11499ec052f2633335c1d853e78b45da42d1eb9a5f4a88a34c98e0fb12ed94
    content: d30e0519bc52c71579ed9bdfa19e7564768413e6504dd982ac8cad421bc20554
    by: Etalon project
    at: 2027-01-02T18:04:03Z
    reason: Montants publiés, retrouvés par le calcul exposé dans l’oracle.
