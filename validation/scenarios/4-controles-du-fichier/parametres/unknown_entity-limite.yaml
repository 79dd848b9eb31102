id: unknown_entity-limite
title: Entité écrite en capitales et sans accent
type: green
reference:
  - IAS 19 §75-76
  - ISAP 1 §2.10
given: La paie écrit « COTE D’IVOIRE » pour B02.
when: On évalue l’engagement au 31 décembre 2025.
then: C’est la même entité, et son régime s’applique.
tags: [contrôle, hypothèses]
covers: [DON-08]
pipeline: dbo
inputs:
  census:
    - {id: A01, entity: Côte d'Ivoire, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, entity: COTE D'IVOIRE, sex: M, birth_date: 1986-11-23, hire_date: 2014-02-17, monthly_salary: 320000}
  date: 2025-12-31
  basis: bases/controles.yaml
  entities:
    Côte d'Ivoire: {plan: ci-interprofessionnelle}
expect:
  no_anomalies: [unknown_entity]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: totals.headcount, op: equals, value: 2}
    - {path: entities.length, op: equals, value: 1}
