id: exit_before_hire-limite
title: Sortie le jour de l’embauche
type: green
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: B02 est entré et sorti le 15 septembre 2025.
when: On évalue l’engagement au 31 décembre 2025.
then: Les dates sont cohérentes ; il est seulement écarté comme déjà sorti.
tags: [contrôle, données]
covers: [DON-05]
pipeline: dbo
inputs:
  census:
    - {id: A01, sex: F, birth_date: 1978-04-18, hire_date: 2006-09-18, monthly_salary: 450000}
    - {id: B02, sex: M, birth_date: 1986-11-23, hire_date: 2025-09-15, exit_date: 2025-09-15, monthly_salary: 320000}
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  no_anomalies: [exit_before_hire]
  anomalies:
    - {code: already_left}
  assertions:
    - {path: anomalies.length, op: equals, value: 1}
    - {path: totals.headcount, op: equals, value: 1}
