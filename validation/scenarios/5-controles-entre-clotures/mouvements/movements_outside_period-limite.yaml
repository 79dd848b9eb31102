id: movements_outside_period-limite
title: Mouvements du premier et du dernier jour
type: green
reference:
  - IAS 19 §140-141
  - ISAP 1 §2.5
given: Z99 est embauché le 1er janvier 2025 et démissionne le 31 décembre.
when: On rapproche les effectifs de fin 2024 et de fin 2025.
then: "Les deux dates sont dans l’exercice : rien n’est signalé."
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
      date: 2025-12-31
  movements:
    - {id: Z99, date: 2025-01-01, kind: hire}
    - {id: Z99, date: 2025-12-31, kind: withdrawal}
expect:
  no_anomalies: [movements_outside_period]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: periods.0.totals.closing, op: equals, value: 2}
