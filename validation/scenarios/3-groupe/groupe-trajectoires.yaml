id: groupe-trajectoires
title: "Groupe : parcours des salariés de 2023 à 2025"
type: green
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: >-
  Trois clôtures et le journal des mouvements : embauches, départs, mutations et une réembauche (G0029). Muté au Mali,
  G0104 y reçoit le matricule BKO-017.
when: On reconstitue le parcours de chaque salarié.
then: Tout mouvement est expliqué, et les parcours comme les effectifs sont ceux qui ont été approuvés.
tags: [groupe, trajectoires, mutation]
covers: [NRG-01, GRP-02, GRP-03]
pipeline: trajectoires
inputs:
  photos:
    - {census: datasets/multi-entites/groupe-2023.csv, date: 2023-12-31}
    - {census: datasets/multi-entites/groupe-2024.csv, date: 2024-12-31}
    - {census: datasets/multi-entites/groupe-2025.csv, date: 2025-12-31}
  movements: datasets/multi-entites/mouvements.csv
  portable_service: true
expect:
  golden: {abs: 0.01}
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: employees.G0104.events.0.kind, op: equals, value: transfer}
    - {path: employees.G0029.events.0.kind, op: equals, value: rehire}
    - {path: periods.0.totals.opening, op: equals, value: 220}
    - {path: periods.1.totals.closing, op: equals, value: 223}
