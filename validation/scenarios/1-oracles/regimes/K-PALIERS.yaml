id: K-PALIERS
title: "Barème par paliers : juste avant le seuil et au seuil"
type: kill
reference: IAS 19 §70-74
given: Trois salariés de 55 ans, qui partiront avec 9, 19 et 20 ans d’ancienneté ; des paliers à 10, 20 et 30 ans.
when: On évalue l’engagement au 31 décembre 2025.
then: Chacun reçoit le plus haut palier atteint, seuil compris, et rien avant le premier.
tags: [régime, barème]
covers: [REG-02]
oracle: K-PALIERS
