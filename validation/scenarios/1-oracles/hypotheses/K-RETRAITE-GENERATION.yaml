id: K-RETRAITE-GENERATION
title: Âge de départ selon l’année de naissance
type: kill
reference: IAS 19 §75-76
given: >-
  Trois salariés nés en 1964, 1965 et 1970. Le départ a lieu à 63 ans, à 63 ans et 3 mois dès la génération 1965, à 64
  ans dès 1968.
when: On évalue l’engagement au 31 décembre 2025.
then: Chacun part à l’âge de sa génération.
tags: [hypothèses]
covers: [HYP-05]
oracle: K-RETRAITE-GENERATION
