id: K-COURBE
title: Actualisation sur une courbe de taux
type: kill
reference:
  - IAS 19 §83
  - IAS 19 §123
given: Trois départs, dans 1, 6 et 15 ans ; une courbe qui donne 5 % à 2 ans et 7 % à 10 ans.
when: On évalue l’engagement au 31 décembre 2025.
then: "Chaque indemnité est actualisée au taux de son échéance : interpolé entre deux points, constant au-delà."
tags: [hypothèses, actualisation]
covers: [HYP-03, MET-02]
oracle: K-COURBE
