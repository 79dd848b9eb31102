id: corrected-limite
title: Réglages de lecture, sans correction
type: green
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: Les réglages du fichier précisent l’ordre des dates et le codage du sexe, sans changer aucune valeur.
when: On évalue l’engagement au 31 décembre 2025.
then: "Un réglage de lecture n’est pas une correction : rien n’est signalé."
tags: [contrôle, données]
covers: [DON-07]
pipeline: dbo
inputs:
  census: datasets/controles/avec-reglages.csv
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  no_anomalies: [corrected]
  assertions:
    - {path: anomalies.length, op: equals, value: 0}
    - {path: totals.headcount, op: equals, value: 2}
