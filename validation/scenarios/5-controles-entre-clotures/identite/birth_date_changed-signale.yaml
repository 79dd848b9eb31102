id: birth_date_changed-signale
title: Date de naissance modifiée d’un jour
type: red
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: B02 est né le 23 novembre 1986 dans un fichier, le 24 dans le suivant.
when: On rapproche les effectifs de fin 2024 et de fin 2025.
then: "Le calcul est refusé : l’un des deux fichiers est faux."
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
        - {id: B02, sex: M, birth_date: 1986-11-24, hire_date: 2014-02-17, monthly_salary: 320000}
      date: 2025-12-31
expect:
  anomalies:
    - {code: birth_date_changed, employee: B02, count: 1}
