id: probable_id_change-signale
title: Salarié renuméroté sans le dire
type: red
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: B02 disparaît et B92 apparaît, avec les mêmes dates de naissance et d’ancienneté, et le même sexe.
when: On rapproche les effectifs de fin 2024 et de fin 2025.
then: "Le calcul est refusé : une seule anomalie désigne le changement de matricule probable."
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
        - {id: B92, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 320000}
        - {id: C03, sex: F, birth_date: 1997-07-21, hire_date: 2025-05-19, monthly_salary: 280000}
      date: 2025-12-31
  movements:
    - {id: C03, date: 2025-05-19, kind: hire}
expect:
  anomalies:
    - {code: probable_id_change, employee: B02, count: 1}
