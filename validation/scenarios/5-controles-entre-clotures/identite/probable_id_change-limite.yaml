id: probable_id_change-limite
title: Nouveau matricule déclaré à la mutation
type: green
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: B02 devient B92 en passant au Mali, et le mouvement le précise.
when: On rapproche les effectifs de fin 2024 et de fin 2025.
then: Il est suivi sous son premier matricule, sans anomalie.
tags: [contrôle, trajectoires]
covers: [RAP-01]
pipeline: trajectoires
inputs:
  photos:
    - census:
        - {id: A01, entity: CI, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
        - {id: B02, entity: CI, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 320000}
      date: 2024-12-31
    - census:
        - {id: A01, entity: CI, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
        - {id: B92, entity: ML, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 320000}
      date: 2025-12-31
  movements:
    - {id: B02, date: 2025-06-16, kind: transfer, new_id: B92}
  portable_service: true
expect:
  no_anomalies: [probable_id_change]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: periods.0.totals.closing, op: equals, value: 2}
    - {path: employees.B02.events.0.kind, op: equals, value: transfer}
