id: salary_unit_changed-signale
title: Salaire annuel saisi à la place du mensuel
type: red
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: Le salaire de B02 passe de 320 000 à 3 840 000.
when: On rapproche les effectifs de fin 2024 et de fin 2025.
then: "Le calcul est refusé : son engagement serait multiplié par douze."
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
        - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 3840000}
      date: 2025-12-31
expect:
  anomalies:
    - {code: salary_unit_changed, employee: B02, count: 1}
