id: unexplained_entry-limite
title: Embauche le premier jour de l’exercice
type: green
reference:
  - IAS 19 §140-141
  - ISAP 1 §2.5
given: C03 apparaît fin 2025, avec une embauche au 1er janvier 2025.
when: On rapproche les effectifs de fin 2024 et de fin 2025.
then: C’est une entrée de l’exercice.
tags: [contrôle, trajectoires]
covers: [RAP-03]
pipeline: trajectoires
inputs:
  photos:
    - census:
        - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
        - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 320000}
      date: 2024-12-31
    - census:
        - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
        - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 320000}
        - {id: C03, sex: F, birth_date: 1997-07-21, hire_date: 2025-01-01, monthly_salary: 280000}
      date: 2025-12-31
expect:
  no_anomalies: [unexplained_entry]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: periods.0.totals.closing, op: equals, value: 3}
    - {path: periods.0.totals.hires, op: equals, value: 1}
