id: variantes
title: Dix profils types sous quatre variantes d’hypothèses
type: green
reference:
  - IAS 19 §75-76
  - IAS 19 §144
given: Dix carrières types, du nouvel embauché au futur retraité, sous le barème interprofessionnel ivoirien.
when: On les évalue sous la base centrale, puis en changeant une hypothèse à la fois.
then: Chaque cas retrouve ses propres résultats approuvés.
tags: [variantes, hypothèses]
covers: [NRG-01]
pipeline: dbo
inputs:
  census: datasets/mono-entreprise/profils-types.csv
  date: 2025-12-31
  basis: bases/profils-types.yaml
  currency: XOF
  plan: ci-interprofessionnelle
expect:
  golden: {abs: 0.01}
cases:
  - {name: centrale, title: Base centrale}
  - name: taux-bas
    title: Taux d’actualisation de 4,5 %
    inputs:
      basis:
        discount: 4.5%
  - {name: sans-rotation, title: Aucune rotation du personnel, inputs: {basis: {turnover: 0}}}
  - {name: cima-f, title: Table CIMA F pour tous, inputs: {basis: {mortality: cima-f}}}
  - {name: depart-a-63-ans, title: Départ à 63 ans, inputs: {basis: {retirement_age: 63}}}
