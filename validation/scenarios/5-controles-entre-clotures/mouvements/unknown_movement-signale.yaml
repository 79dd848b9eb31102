id: unknown_movement-signale
title: Mouvement d’un matricule inconnu
type: green
reference:
  - IAS 19 §140-141
  - ISAP 1 §2.5
given: Le journal porte la démission de Z99, absent des deux fichiers et jamais embauché.
when: On rapproche les effectifs de fin 2024 et de fin 2025.
then: Le calcul aboutit, avec un avertissement.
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
    - {id: Z99, date: 2025-08-29, kind: withdrawal}
expect:
  anomalies:
    - {code: unknown_movement, employee: Z99, severity: warning, count: 1}
  assertions:
    - {path: anomalies.length, op: equals, value: 1}
    - {path: periods.0.totals.closing, op: equals, value: 2}
