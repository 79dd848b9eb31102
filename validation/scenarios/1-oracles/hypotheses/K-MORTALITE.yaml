id: K-MORTALITE
title: "Mortalité par sexe : tables CIMA H et CIMA F"
type: kill
reference:
  - IAS 19 §75-76
  - Code CIMA art. 338
given: Un homme et une femme de 50 ans, de même ancienneté et de même salaire.
when: On évalue l’engagement au 31 décembre 2025.
then: Chaque engagement est pondéré par la probabilité de survie à 60 ans que donne la table du sexe du salarié.
tags: [hypothèses, mortalité]
covers: [HYP-01]
oracle: K-MORTALITE
