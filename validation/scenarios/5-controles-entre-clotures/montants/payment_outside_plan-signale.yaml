id: payment_outside_plan-signale
title: Indemnité de licenciement sous un régime de retraite
type: red
reference: IAS 19 §140-141
given: B02 est licencié et reçoit 1 200 000, alors que le régime ne verse qu’à la retraite.
when: On explique la variation de l’engagement sur l’exercice 2025.
then: Le calcul est refusé tant que other_payments ne dit pas où va ce versement.
tags: [contrôle, variation]
covers: [VAR-11]
pipeline: waterfall
inputs:
  opening:
    census:
      - {id: A01, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000, sex: F}
      - {id: B02, birth_date: 1980-06-23, hire_date: 2014-02-17, monthly_salary: 320000, sex: M}
    date: 2024-12-31
    basis: bases/controles.yaml
    plan: ci-interprofessionnelle
  closing:
    census:
      - {id: A01, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000, sex: F}
    date: 2025-12-31
  movements:
    - {id: B02, date: 2025-06-30, kind: withdrawal, paid: 1200000}
expect:
  anomalies:
    - {code: payment_outside_plan, employee: B02, count: 1}
