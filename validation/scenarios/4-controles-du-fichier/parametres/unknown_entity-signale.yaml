id: unknown_entity-signale
title: Entité sans régime
type: red
reference:
  - IAS 19 §75-76
  - ISAP 1 §2.10
given: Un régime est donné pour la Côte d’Ivoire, aucun pour le Sénégal, où travaille B02.
when: On évalue l’engagement au 31 décembre 2025.
then: "Le calcul est refusé : le barème d’un pays ne s’étend pas de lui-même à un autre."
tags: [contrôle, hypothèses]
covers: [DON-08]
pipeline: dbo
inputs:
  census:
    - {id: A01, entity: Côte d'Ivoire, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, entity: Sénégal, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 320000}
  date: 2025-12-31
  basis: bases/controles.yaml
  entities:
    Côte d'Ivoire: {plan: ci-interprofessionnelle}
expect:
  anomalies:
    - {code: unknown_entity, count: 1, must_mention: Sénégal}
