id: unexplained_entry-signale
title: Salarié apparu, bien qu’embauché avant l’ouverture
type: red
reference:
  - IAS 19 §140-141
  - ISAP 1 §2.5
given: C03 apparaît fin 2025, avec une embauche au 31 décembre 2024.
when: On rapproche les effectifs de fin 2024 et de fin 2025.
then: "Le calcul est refusé : il manquait à l’effectif d’ouverture."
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
        - {id: C03, sex: F, birth_date: 1997-07-21, hire_date: 2024-12-31, monthly_salary: 280000}
      date: 2025-12-31
expect:
  anomalies:
    - {code: unexplained_entry, employee: C03, count: 1}
