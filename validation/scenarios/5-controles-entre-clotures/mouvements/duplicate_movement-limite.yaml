id: duplicate_movement-limite
title: Deux départs le même jour, pour le même motif
type: green
reference:
  - IAS 19 §140-141
  - ISAP 1 §2.5
given: B02 et C03 démissionnent tous deux le 31 mars.
when: On rapproche les effectifs de fin 2024 et de fin 2025.
then: Ce sont deux mouvements distincts.
tags: [contrôle, trajectoires]
covers: [RAP-03]
pipeline: trajectoires
inputs:
  photos:
    - census:
        - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
        - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 320000}
        - {id: C03, sex: F, birth_date: 1997-07-21, hire_date: 2022-05-16, monthly_salary: 280000}
      date: 2024-12-31
    - census:
        - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
      date: 2025-12-31
  movements:
    - {id: B02, date: 2025-03-31, kind: withdrawal, paid: 150000}
    - {id: C03, date: 2025-03-31, kind: withdrawal, paid: 150000}
expect:
  no_anomalies: [duplicate_movement]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: periods.0.totals.closing, op: equals, value: 1}
