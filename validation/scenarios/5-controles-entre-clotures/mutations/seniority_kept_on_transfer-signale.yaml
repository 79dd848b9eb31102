id: seniority_kept_on_transfer-signale
title: Ancienneté conservée par une mutation qui ne la maintient pas
type: red
reference:
  - IAS 19 §70-74
  - ISAP 1 §2.5
given: B02 est muté au Mali sans reprise d’ancienneté, mais garde sa date de 2014.
when: On rapproche les effectifs de fin 2024 et de fin 2025.
then: "Le calcul est refusé : des droits éteints seraient provisionnés de nouveau."
tags: [contrôle, trajectoires, mutation]
covers: [RAP-02]
pipeline: trajectoires
inputs:
  photos:
    - census:
        - {id: A01, entity: CI, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
        - {id: B02, entity: CI, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 320000}
      date: 2024-12-31
    - census:
        - {id: A01, entity: CI, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
        - {id: B02, entity: ML, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 320000}
      date: 2025-12-31
  movements:
    - {id: B02, date: 2025-06-16, kind: transfer}
  portable_service: false
expect:
  anomalies:
    - {code: seniority_kept_on_transfer, employee: B02, count: 1}
