id: service_date_changed-signale
title: Date d’ancienneté modifiée sans mouvement
type: red
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: Sans avoir quitté l’entreprise, B02 voit sa date d’embauche passer de 2014 à 2016.
when: On rapproche les effectifs de fin 2024 et de fin 2025.
then: "Le calcul est refusé : il perdrait deux ans de droits."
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
        - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2016-02-17, monthly_salary: 320000}
      date: 2025-12-31
expect:
  anomalies:
    - {code: service_date_changed, employee: B02, count: 1}
