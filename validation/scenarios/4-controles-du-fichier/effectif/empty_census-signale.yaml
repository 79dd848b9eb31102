id: empty_census-signale
title: Fichier sans aucun salarié
type: red
reference:
  - ISAP 1 §2.5
  - ASOP 23
given: L’extraction de la paie ne contient aucune ligne.
when: On évalue l’engagement au 31 décembre 2025.
then: "Le calcul est refusé : un engagement nul passerait pour un résultat."
tags: [contrôle, données]
covers: [DON-04]
pipeline: dbo
inputs:
  census: []
  date: 2025-12-31
  basis: bases/controles.yaml
  plan: ci-interprofessionnelle
expect:
  anomalies:
    - {code: empty_census, count: 1}
