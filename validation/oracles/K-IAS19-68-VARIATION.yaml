id: K-IAS19-68-VARIATION
origin: published
source: IAS 19 §68, exemple chiffré, colonne de l’année 3.
derivation: |
  Droit acquis chaque année, sur le dernier salaire : 0,01 × 10 000 × 1,07^4 = 131,08

    Ouverture : 2 × 131,08 / 1,1^3 = 196,96 (publié : 196)
    Coût des services rendus : 131,08 / 1,1^2 = 108,33 (publié : 108)
    Coût financier : 0,1 × 196,96 = 19,70 (publié : 20)
    Clôture : 3 × 131,08 / 1,1^2 = 324,99 (publié : 324)

  Le salaire croît des 7 % prévus et les hypothèses ne changent pas : il n’y a aucun écart actuariel. La norme
  arrondit à l’unité, d’où une tolérance de 1.
pipeline: waterfall
inputs:
  opening:
    census:
      - {id: A, birth_date: 1967-12-31, hire_date: 2022-12-31, annual_salary: 10700}
    date: 2024-12-31
    basis:
      discount: 10%
      salary_growth: 7%
      turnover: 0
      mortality: none
      retirement_age: 60
      charges: 0
    plan:
      benefits:
        retirement: {bands: {0: 0.12}, attribution: prorata}
  closing:
    census:
      - {id: A, birth_date: 1967-12-31, hire_date: 2022-12-31, annual_salary: 11449}
    date: 2025-12-31
assertions:
  - {path: totals.opening, op: close_to, value: 196, abs: 1}
  - {path: totals.service_cost, op: close_to, value: 108, abs: 1}
  - {path: totals.interest_cost, op: close_to, value: 20, abs: 1}
  - {path: totals.closing, op: close_to, value: 324, abs: 1}
  - {path: totals.remeasurements, op: close_to, value: 0, abs: 0.01}
seals:
  - sha256: fcc77dc81b429fef95709b312a63882688ab87dc72675d5ff8b6240bd213fc64
    content: 70749180c54db824654dbc5d9e02af0a10895e5999acbbbf4efbbc91b0f38ac7
    by: Etalon project
    at: 2027-01-02T08:35:37Z
    reason: Montants publiés, retrouvés par le calcul exposé dans l’oracle.
