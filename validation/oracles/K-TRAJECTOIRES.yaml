id: K-TRAJECTOIRES
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  A reste en Côte d’Ivoire, sans événement. En 2024, B part à la retraite et E est embauché au Mali. En 2025, C est
  muté au Mali, où il devient C2 : il reste suivi sous son premier matricule. D démissionne puis revient, ce qui
  compte pour une sortie et une entrée.

  Ouverture + entrées − sorties + mutations reçues − mutations cédées = clôture
    2024, CI : 3 + 0 − 1 + 0 − 0 = 2
    2024, ML : 1 + 1 − 0 + 0 − 0 = 2
    2025, CI : 2 + 0 − 0 + 0 − 1 = 1
    2025, ML : 2 + 1 − 1 + 1 − 0 = 3
pipeline: trajectoires
inputs:
  photos:
    - census:
        - {id: A, entity: CI, birth_date: 1980-04-18, hire_date: 2008-02-14, monthly_salary: 400000}
        - {id: B, entity: CI, birth_date: 1964-06-22, hire_date: 1995-09-18, monthly_salary: 400000}
        - {id: C, entity: CI, birth_date: 1985-01-27, hire_date: 2012-03-19, monthly_salary: 400000}
        - {id: D, entity: ML, birth_date: 1990-08-13, hire_date: 2018-05-14, monthly_salary: 400000}
      date: 2023-12-31
    - census:
        - {id: A, entity: CI, birth_date: 1980-04-18, hire_date: 2008-02-14, monthly_salary: 400000}
        - {id: C, entity: CI, birth_date: 1985-01-27, hire_date: 2012-03-19, monthly_salary: 400000}
        - {id: D, entity: ML, birth_date: 1990-08-13, hire_date: 2018-05-14, monthly_salary: 400000}
        - {id: E, entity: ML, birth_date: 1996-11-25, hire_date: 2024-04-15, monthly_salary: 400000}
      date: 2024-12-31
    - census:
        - {id: A, entity: CI, birth_date: 1980-04-18, hire_date: 2008-02-14, monthly_salary: 400000}
        - {id: C2, entity: ML, birth_date: 1985-01-27, hire_date: 2012-03-19, monthly_salary: 400000}
        - {id: D, entity: ML, birth_date: 1990-08-13, hire_date: 2025-10-13, monthly_salary: 400000}
        - {id: E, entity: ML, birth_date: 1996-11-25, hire_date: 2024-04-15, monthly_salary: 400000}
      date: 2025-12-31
  movements:
    - {id: E, date: 2024-04-15, kind: hire}
    - {id: B, date: 2024-06-30, kind: retirement}
    - {id: D, date: 2025-02-28, kind: withdrawal}
    - {id: C, date: 2025-07-01, kind: transfer, new_id: C2}
    - {id: D, date: 2025-10-13, kind: hire}
  portable_service: true
assertions:
  - {path: periods.0.entities.CI.opening, op: equals, value: 3}
  - {path: periods.0.entities.CI.hires, op: equals, value: 0}
  - {path: periods.0.entities.CI.exits, op: equals, value: 1}
  - {path: periods.0.entities.CI.transfers_in, op: equals, value: 0}
  - {path: periods.0.entities.CI.transfers_out, op: equals, value: 0}
  - {path: periods.0.entities.CI.closing, op: equals, value: 2}
  - {path: periods.0.entities.ML.opening, op: equals, value: 1}
  - {path: periods.0.entities.ML.hires, op: equals, value: 1}
  - {path: periods.0.entities.ML.exits, op: equals, value: 0}
  - {path: periods.0.entities.ML.transfers_in, op: equals, value: 0}
  - {path: periods.0.entities.ML.transfers_out, op: equals, value: 0}
  - {path: periods.0.entities.ML.closing, op: equals, value: 2}
  - {path: periods.1.entities.CI.opening, op: equals, value: 2}
  - {path: periods.1.entities.CI.hires, op: equals, value: 0}
  - {path: periods.1.entities.CI.exits, op: equals, value: 0}
  - {path: periods.1.entities.CI.transfers_in, op: equals, value: 0}
  - {path: periods.1.entities.CI.transfers_out, op: equals, value: 1}
  - {path: periods.1.entities.CI.closing, op: equals, value: 1}
  - {path: periods.1.entities.ML.opening, op: equals, value: 2}
  - {path: periods.1.entities.ML.hires, op: equals, value: 1}
  - {path: periods.1.entities.ML.exits, op: equals, value: 1}
  - {path: periods.1.entities.ML.transfers_in, op: equals, value: 1}
  - {path: periods.1.entities.ML.transfers_out, op: equals, value: 0}
  - {path: periods.1.entities.ML.closing, op: equals, value: 3}
  - {path: employees.A.events.length, op: equals, value: 0}
  - {path: employees.B.events.0.kind, op: equals, value: exit}
  - {path: employees.C.events.0.kind, op: equals, value: transfer}
  - {path: employees.D.events.0.kind, op: equals, value: rehire}
  - {path: employees.E.events.0.kind, op: equals, value: hire}
  - {path: employees.C.events.0.to, op: equals, value: ML}
  - {path: employees.C.events.0.date, op: equals, value: 2025-07-01}
  - {path: anomalies.length, op: equals, value: 0}
seals:
  - sha256: 52bf42fc9a82dcff36bf0bcf91db50056713ffa6615cac4394a4c9c803ca8111
    content: 4fa0c6e6d6d872a10a9b8194237c6cdf5d16200069e368259121789a65956eca
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
