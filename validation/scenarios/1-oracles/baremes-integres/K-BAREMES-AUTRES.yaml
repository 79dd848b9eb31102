id: K-BAREMES-AUTRES
title: "Cameroun, Burkina Faso, Congo, départ volontaire et métallurgie : chaque tranche et chaque palier"
type: kill
reference: IAS 19 §70-74
given: >-
  Des salariés qui partent à la retraite sous les cinq barèmes intégrés pour lesquels aucun exemple publié n’a été
  retenu.
when: On évalue l’engagement au 31 décembre 2025.
then: Chacun reçoit le nombre de mois que donne la lecture du barème.
tags: [barème]
covers: [REG-07, REG-02]
oracle: K-BAREMES-AUTRES
