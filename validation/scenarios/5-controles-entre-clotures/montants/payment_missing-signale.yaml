id: payment_missing-signale
title: Départ à la retraite sans indemnité renseignée
type: red
reference:
  - IAS 19 §140-141
  - ISAP 1 §2.5
given: B02 part à la retraite en juin, et le montant versé est vide.
when: On explique la variation de l’engagement sur l’exercice 2025.
then: "Le calcul est refusé : tout son engagement passerait en gain actuariel."
tags: [contrôle, variation]
covers: [RAP-04]
pipeline: waterfall
inputs:
  opening:
    census:
      - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
      - {id: B02, sex: M, birth_date: 1965-06-23, hire_date: 2014-02-17, monthly_salary: 320000}
    date: 2024-12-31
    basis: bases/controles.yaml
    plan: ci-interprofessionnelle
  closing:
    census:
      - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    date: 2025-12-31
  movements:
    - {id: B02, date: 2025-06-30, kind: retirement}
expect:
  anomalies:
    - {code: payment_missing, employee: B02, count: 1}
