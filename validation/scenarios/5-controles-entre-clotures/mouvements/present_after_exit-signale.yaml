id: present_after_exit-signale
title: Salarié encore présent après sa démission
type: red
reference:
  - IAS 19 §140-141
  - ISAP 1 §2.5
given: B02 a démissionné en mars, mais figure fin 2025 avec son ancienneté d’origine.
when: On rapproche les effectifs de fin 2024 et de fin 2025.
then: "Le calcul est refusé : le fichier et le journal se contredisent."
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
      date: 2025-12-31
  movements:
    - {id: B02, date: 2025-03-31, kind: withdrawal}
expect:
  anomalies:
    - {code: present_after_exit, employee: B02, count: 1}
