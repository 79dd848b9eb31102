id: in_two_entities-limite
title: Même numéro dans deux filiales qui numérotent chacune leur personnel
type: green
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: Chaque filiale envoie son fichier, et chacune a un salarié 0001.
when: On évalue l’engagement au 31 décembre 2025.
then: "Les matricules sont propres à l’entité : CI/0001 et ML/0001 sont deux personnes."
tags: [contrôle, données]
covers: [DON-04]
pipeline: dbo
inputs:
  census:
    files:
      CI: datasets/controles/numerotation-ci.csv
      ML: datasets/controles/numerotation-ml.csv
    ids: entity
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  no_anomalies: [in_two_entities]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: totals.headcount, op: equals, value: 2}
