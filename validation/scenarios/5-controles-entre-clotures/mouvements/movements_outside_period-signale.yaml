id: movements_outside_period-signale
title: Départ daté d’un autre exercice
type: green
reference:
  - IAS 19 §140-141
  - ISAP 1 §2.5
given: Le journal porte la retraite de Z99 au 31 décembre 2024, avec une indemnité de 850.
when: On rapproche les effectifs de fin 2024 et de fin 2025.
then: "Le mouvement est écarté, et un avertissement le compte, avec le montant versé."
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
    - {id: Z99, date: 2024-12-31, kind: retirement, paid: 850}
expect:
  anomalies:
    - {code: movements_outside_period, severity: warning, count: 1, must_mention: '850'}
  assertions:
    - {path: anomalies.length, op: equals, value: 1}
    - {path: periods.0.totals.exits, op: equals, value: 0}
