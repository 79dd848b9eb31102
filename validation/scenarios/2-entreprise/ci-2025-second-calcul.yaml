id: ci-2025-second-calcul
title: "Côte d’Ivoire : rapprochement avec un second calcul, dérivé par un modèle d’IA"
type: green
reference:
  - ISA 500
  - ASOP 56 §3.6
given: >-
  Les résultats individuels, arrondis au franc, d’un second programme qu’un modèle d’IA a écrit d’après la méthode,
  sans voir le moteur. Ce fichier tient la place de celui d’un confrère ou d’un ancien tableur.
when: On rapproche les deux calculs, salarié par salarié.
then: Les mêmes salariés figurent des deux côtés, et aucun écart ne dépasse un franc.
tags: [clôture, rapprochement]
covers: [NRG-02]
pipeline: dbo
inputs:
  census: datasets/mono-entreprise/ci-2025.csv
  date: 2025-12-31
  basis: bases/ci-2025.yaml
  plan: plans/ci-accord-entreprise.yaml
  currency: XOF
expect:
  compare:
    file: datasets/mono-entreprise/ci-2025-second-calcul.csv
    key: Matricule
    columns: {dbo: Engagement, service_cost: Coût des services rendus, interest_cost: Coût financier}
    abs: 1
