id: salary_unit_changed-limite
title: Salaire multiplié par 8 exactement
type: green
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: Le salaire de B02 passe de 320 000 à 2 560 000.
when: On rapproche les effectifs de fin 2024 et de fin 2025.
then: "Le rapport ne dépasse pas 8 : un simple avertissement signale la hausse."
tags: [contrôle, trajectoires, salaires]
covers: [RAP-05]
pipeline: trajectoires
inputs:
  photos:
    - census:
        - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
        - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 320000}
      date: 2024-12-31
    - census:
        - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
        - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 2560000}
      date: 2025-12-31
expect:
  no_anomalies: [salary_unit_changed]
  anomalies:
    - {code: salary_jump}
  assertions:
    - {path: anomalies.length, op: equals, value: 1}
    - {path: periods.0.totals.closing, op: equals, value: 2}
