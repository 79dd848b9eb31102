id: justification-acceptee
title: Écart justifié par un motif
type: green
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: La date de naissance de B02 a été rectifiée en 2025, et le scénario en donne le motif.
when: On rapproche les effectifs de fin 2024 et de fin 2025.
then: Le calcul aboutit, et l’anomalie reste visible avec son motif.
tags: [contrôle, trajectoires]
covers: [RAP-06]
pipeline: trajectoires
inputs:
  photos:
    - census:
        - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
        - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 320000}
      date: 2024-12-31
    - census:
        - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
        - {id: B02, sex: M, birth_date: 1986-11-24, hire_date: 2014-02-17, monthly_salary: 320000}
      date: 2025-12-31
  acknowledge:
    - code: birth_date_changed
      employee: B02
      reason: Date rectifiée en 2025 au vu de l’acte de naissance.
expect:
  anomalies:
    - {code: birth_date_changed, employee: B02, severity: acknowledged, count: 1}
  assertions:
    - {path: anomalies.length, op: equals, value: 1}
    - {path: periods.0.totals.closing, op: equals, value: 2}
