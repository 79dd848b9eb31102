id: seniority_reset_on_transfer-signale
title: Ancienneté remise à zéro par une mutation qui la maintient
type: red
reference:
  - IAS 19 §70-74
  - ISAP 1 §2.5
given: B02 est muté au Mali avec son ancienneté, mais le fichier malien ne porte que sa date d’arrivée.
when: On rapproche les effectifs de fin 2024 et de fin 2025.
then: "Le calcul est refusé : onze ans de droits seraient perdus."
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
        - {id: B02, entity: ML, sex: M, birth_date: 1986-11-23, hire_date: 2025-06-16, monthly_salary: 320000}
      date: 2025-12-31
  movements:
    - {id: B02, date: 2025-06-16, kind: transfer}
  portable_service: true
expect:
  anomalies:
    - {code: seniority_reset_on_transfer, employee: B02, count: 1}
