id: unexplained_exit-signale
title: Salarié disparu sans mouvement de sortie
type: red
reference:
  - IAS 19 §140-141
  - ISAP 1 §2.5
given: B02 manque fin 2025, et le journal des mouvements ne connaît que l’embauche de C03.
when: On rapproche les effectifs de fin 2024 et de fin 2025.
then: "Le calcul est refusé : un oubli dans le fichier passerait pour un départ."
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
        - {id: C03, sex: F, birth_date: 1997-07-21, hire_date: 2025-05-19, monthly_salary: 280000}
      date: 2025-12-31
  movements:
    - {id: C03, date: 2025-05-19, kind: hire}
expect:
  anomalies:
    - {code: unexplained_exit, employee: B02, count: 1}
