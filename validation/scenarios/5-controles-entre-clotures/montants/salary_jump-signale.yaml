id: salary_jump-signale
title: Hausse de salaire d’un peu plus de 50 %
type: green
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: Le salaire de B02 passe de 320 000 à 481 000.
when: On rapproche les effectifs de fin 2024 et de fin 2025.
then: Le calcul aboutit, avec un avertissement.
tags: [contrôle, trajectoires, salaires]
covers: [RAP-05]
pipeline: trajectoires
inputs:
  photos:
    - census:
        - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
        - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 320000}
      date: 2024-12-31
    - census:
        - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
        - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 481000}
      date: 2025-12-31
expect:
  anomalies:
    - {code: salary_jump, employee: B02, severity: warning, count: 1}
  assertions:
    - {path: anomalies.length, op: equals, value: 1}
    - {path: periods.0.totals.closing, op: equals, value: 2}
