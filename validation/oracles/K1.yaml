id: K1
origin: published
source: IAS 19 §68, exemple chiffré.
derivation: |
  La norme suit un salarié pendant cinq ans. Les lignes AN1 à AN5 le représentent à la fin de chacune de ces années.
  1 % du salaire annuel fait 0,12 mois de salaire.

  Droit acquis chaque année, sur le dernier salaire : 0,01 × 10 000 × 1,07^4 = 131,08

  Engagement en fin d’année
    AN1 : 131,08 / 1,1^4 = 89,53 (publié : 89)
    AN2 : 2 × 131,08 / 1,1^3 = 196,96 (publié : 196)
    AN3 : 3 × 131,08 / 1,1^2 = 324,99 (publié : 324)
    AN4 : 4 × 131,08 / 1,1 = 476,65 (publié : 476)
    AN5 : 5 × 131,08 = 655,40 (publié : 655)

  Coût des services rendus de l’année suivante, en valeur de fin d’année
    AN1 : 131,08 / 1,1^3 = 98,48 (publié : 98)
    AN2 : 131,08 / 1,1^2 = 108,33 (publié : 108)
    AN3 : 131,08 / 1,1 = 119,16 (publié : 119)
    AN4 : 131,08 (publié : 131)

  Coût financier de l’année suivante, soit 10 % de l’engagement : 8,95 ; 19,70 ; 32,50 ; 47,67 (publiés : 9 ; 20 ;
  33 ; 48).

  Les assertions portent sur les montants publiés. La norme arrondit le droit annuel à 131 et chaque montant à
  l’unité, d’où une tolérance de 1.
pipeline: dbo
inputs:
  census:
    - {id: AN1, birth_date: 1969-12-31, hire_date: 2024-12-31, annual_salary: 10000}
    - {id: AN2, birth_date: 1968-12-31, hire_date: 2023-12-31, annual_salary: 10700}
    - {id: AN3, birth_date: 1967-12-31, hire_date: 2022-12-31, annual_salary: 11449}
    - {id: AN4, birth_date: 1966-12-31, hire_date: 2021-12-31, annual_salary: 12250.43}
    - {id: AN5, birth_date: 1965-12-31, hire_date: 2020-12-31, annual_salary: 13107.96}
  date: 2025-12-31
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
assertions:
  - {path: employees.AN1.dbo, op: close_to, value: 89, abs: 1}
  - {path: employees.AN2.dbo, op: close_to, value: 196, abs: 1}
  - {path: employees.AN3.dbo, op: close_to, value: 324, abs: 1}
  - {path: employees.AN4.dbo, op: close_to, value: 476, abs: 1}
  - {path: employees.AN5.dbo, op: close_to, value: 655, abs: 1}
  - {path: employees.AN1.service_cost, op: close_to, value: 98, abs: 1}
  - {path: employees.AN2.service_cost, op: close_to, value: 108, abs: 1}
  - {path: employees.AN3.service_cost, op: close_to, value: 119, abs: 1}
  - {path: employees.AN4.service_cost, op: close_to, value: 131, abs: 1}
  - {path: employees.AN1.interest_cost, op: close_to, value: 9, abs: 1}
  - {path: employees.AN2.interest_cost, op: close_to, value: 20, abs: 1}
  - {path: employees.AN3.interest_cost, op: close_to, value: 33, abs: 1}
  - {path: employees.AN4.interest_cost, op: close_to, value: 48, abs: 1}
seals:
  - sha256: 627eada8832cf61fa47f20ba1037dc07f4e5a14e5719befd66def3c02791e703
    content: 0bd8effa7764701e862f9089bb0e61cd2b108d6f05afd107bd6a09006a2c04e8
    by: Etalon project
    at: 2027-01-02T08:35:38Z
    reason: Montants publiés, retrouvés par le calcul exposé dans l’oracle.
