id: fr-2025-en-francs-cfa
title: "France : la même évaluation, convertie en francs CFA"
type: green
reference: IAS 19 §140-141
given: >-
  Le bureau d’études, dont la maison mère tient ses comptes en francs CFA. Le fichier ne nommant aucune entité, le
  taux de change est donné pour l’entité « all ».
when: On évalue l’engagement à la parité fixe de 655,957.
then: Les résultats convertis sont ceux qui ont été approuvés.
tags: [clôture, change]
covers: [NRG-01, GRP-01]
pipeline: dbo
inputs:
  census: datasets/mono-entreprise/fr-2025.csv
  date: 2025-12-31
  basis: bases/fr-2025.yaml
  plan: fr-syntec
  currency: XOF
  entities:
    all: {exchange_rate: 655.957}
expect:
  golden: {abs: 0.01}
