id: service_date_changed-limite
title: Nouveau contrat, même ancienneté
type: green
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: B02 signe un nouveau contrat en 2025, et sa date d’ancienneté reste celle de 2014.
when: On rapproche les effectifs de fin 2024 et de fin 2025.
then: "Ses droits courent depuis le même jour : rien n’est signalé."
tags: [contrôle, trajectoires]
covers: [RAP-01]
pipeline: trajectoires
inputs:
  photos:
    - census:
        - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
        - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 320000}
      date: 2024-12-31
    - census:
        - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
        - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2025-06-16, service_date: 2014-02-17, monthly_salary: 320000}
      date: 2025-12-31
expect:
  no_anomalies: [service_date_changed]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: periods.0.totals.closing, op: equals, value: 2}
