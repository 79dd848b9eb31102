id: duplicate_movement-signale
title: Mouvement saisi deux fois
type: red
reference:
  - IAS 19 §140-141
  - ISAP 1 §2.5
given: La démission de B02 figure deux fois dans le journal, à la même date.
when: On rapproche les effectifs de fin 2024 et de fin 2025.
then: "Le calcul est refusé : son indemnité serait comptée deux fois."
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
      date: 2025-12-31
  movements:
    - {id: B02, date: 2025-03-31, kind: withdrawal, paid: 150000}
    - {id: B02, date: 2025-03-31, kind: withdrawal, paid: 150000}
expect:
  anomalies:
    - {code: duplicate_movement, employee: B02, count: 1}
