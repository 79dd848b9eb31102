id: baremes
title: Dix profils types sous chacun des barèmes intégrés
type: green
reference:
  - IAS 19 §70-74
  - IFRIC agenda decision on IAS 19, 2021
given: Les dix carrières types, aux mêmes salaires et sous les mêmes hypothèses.
when: On les évalue sous chacun des neuf barèmes livrés avec Etalon.
then: "Chaque barème donne ses résultats approuvés : une mise à jour qui en modifierait un se verrait ici."
tags: [variantes, barème]
covers: [NRG-01, REG-07]
pipeline: dbo
inputs:
  census: datasets/mono-entreprise/profils-types.csv
  date: 2025-12-31
  basis: bases/profils-types.yaml
  currency: XOF
expect:
  golden: {abs: 0.01}
cases:
  - name: ci-interprofessionnelle
    title: Côte d’Ivoire, régime interprofessionnel
    inputs:
      plan: ci-interprofessionnelle
  - name: cm-commerce-2024
    title: Cameroun, commerce (2024)
    inputs:
      plan: cm-commerce-2024
  - name: bf-interprofessionnelle
    title: Burkina Faso, régime interprofessionnel
    inputs:
      plan: bf-interprofessionnelle
  - name: ml-code-du-travail
    title: Mali, Code du travail
    inputs:
      plan: ml-code-du-travail
  - {name: cg-commerce, title: "Congo, commerce", inputs: {plan: cg-commerce}}
  - name: fr-depart-volontaire
    title: France, départ volontaire à la retraite (minimum légal)
    inputs:
      plan: fr-depart-volontaire
  - name: fr-mise-a-la-retraite
    title: France, mise à la retraite (minimum légal)
    inputs:
      plan: fr-mise-a-la-retraite
  - {name: fr-syntec, title: "France, bureaux d’études (Syntec)", inputs: {plan: fr-syntec}}
  - {name: fr-metallurgie, title: "France, métallurgie", inputs: {plan: fr-metallurgie}}
