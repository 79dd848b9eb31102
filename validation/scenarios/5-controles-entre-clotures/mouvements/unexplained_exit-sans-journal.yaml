id: unexplained_exit-sans-journal
title: Salarié disparu, en l’absence de journal des mouvements
type: green
reference:
  - IAS 19 §140-141
  - ISAP 1 §2.5
given: B02 manque fin 2025, et aucun journal des mouvements n’est fourni.
when: On rapproche les effectifs de fin 2024 et de fin 2025.
then: Faute de journal à consulter, il compte comme une sortie, avec un avertissement.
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
expect:
  anomalies:
    - {code: unexplained_exit, employee: B02, severity: warning, count: 1}
  assertions:
    - {path: anomalies.length, op: equals, value: 1}
    - {path: periods.0.totals.closing, op: equals, value: 1}
