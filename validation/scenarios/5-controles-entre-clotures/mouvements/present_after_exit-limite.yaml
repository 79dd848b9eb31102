id: present_after_exit-limite
title: Réembauche le jour même de la sortie
type: green
reference:
  - IAS 19 §140-141
  - ISAP 1 §2.5
given: B02 démissionne le 31 mars et signe le même jour un nouveau contrat, sans reprise d’ancienneté.
when: On rapproche les effectifs de fin 2024 et de fin 2025.
then: "C’est une réembauche : une sortie et une entrée."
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
        - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2025-03-31, monthly_salary: 320000}
      date: 2025-12-31
  movements:
    - {id: B02, date: 2025-03-31, kind: withdrawal}
expect:
  no_anomalies: [present_after_exit]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: periods.0.totals.closing, op: equals, value: 2}
    - {path: employees.B02.events.0.kind, op: equals, value: rehire}
