id: K-TRANCHES
title: "Barème par tranches : ancienneté exacte, en mois révolus ou en années révolues"
type: kill
reference: IAS 19 §70-74
given: >-
  Trois salariés qui partent avec 12 ans, 8 mois et 16 jours d’ancienneté, sous le même barème mais trois règles de
  décompte.
when: On évalue l’engagement au 31 décembre 2025.
then: Chaque tranche ne rémunère que les années qu’elle contient, et la fraction d’année suit la règle du régime.
tags: [régime, barème]
covers: [REG-01, REG-03]
oracle: K-TRANCHES
