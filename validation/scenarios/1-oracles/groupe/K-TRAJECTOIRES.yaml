id: K-TRAJECTOIRES
title: Parcours de cinq salariés sur trois clôtures
type: kill
reference:
  - ISAP 1 §2.5
  - IAS 19 §140-141
given: >-
  Deux entités et trois clôtures : un départ à la retraite, une embauche, une mutation sous un nouveau matricule et
  une réembauche.
when: On reconstitue le parcours de chaque salarié.
then: Chaque mouvement est reconnu pour ce qu’il est, et les effectifs de chaque entité se raccordent.
tags: [groupe, trajectoires]
covers: [GRP-02, GRP-03]
oracle: K-TRAJECTOIRES
