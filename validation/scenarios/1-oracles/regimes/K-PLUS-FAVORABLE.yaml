id: K-PLUS-FAVORABLE
title: Le plus favorable de deux barèmes
type: kill
reference: IAS 19 §70-74
given: >-
  Une convention par paliers et un accord d’entreprise à 0,2 mois par année ; deux salariés qui partiront avec 12 et
  28 ans d’ancienneté.
when: On évalue l’engagement au 31 décembre 2025.
then: La comparaison se fait salarié par salarié, à l’ancienneté du départ.
tags: [régime, barème]
covers: [REG-04]
oracle: K-PLUS-FAVORABLE
