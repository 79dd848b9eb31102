id: sex_changed-signale
title: Sexe modifié d’un fichier à l’autre
type: red
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: B02 est un homme fin 2024, une femme fin 2025.
when: On rapproche les effectifs de fin 2024 et de fin 2025.
then: "Le calcul est refusé : sa table de mortalité changerait sans explication."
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
        - {id: B02, sex: F, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 320000}
      date: 2025-12-31
expect:
  anomalies:
    - {code: sex_changed, employee: B02, count: 1}
