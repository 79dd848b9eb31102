id: seniority_reset_on_transfer-limite
title: Mutation avec nouvelle date d’embauche et ancienneté reprise
type: green
reference:
  - IAS 19 §70-74
  - ISAP 1 §2.5
given: B02 est muté au Mali ; le fichier malien porte sa date d’arrivée et sa date d’ancienneté d’origine.
when: On rapproche les effectifs de fin 2024 et de fin 2025.
then: La mutation est acceptée.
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
        - {id: B02, entity: ML, sex: M, birth_date: 1986-11-23, hire_date: 2025-06-16, service_date: 2014-02-17, monthly_salary: 320000}
      date: 2025-12-31
  movements:
    - {id: B02, date: 2025-06-16, kind: transfer}
  portable_service: true
expect:
  no_anomalies: [seniority_reset_on_transfer]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: periods.0.totals.closing, op: equals, value: 2}
    - {path: periods.0.entities.ML.transfers_in, op: equals, value: 1}
