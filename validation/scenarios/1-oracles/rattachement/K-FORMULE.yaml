id: K-FORMULE
title: Rattachement selon la formule du régime
type: kill
reference: IAS 19 §70
given: >-
  Un salarié à 15 ans d’une carrière de 25, sous un barème progressif dont le plafond est atteint à 20 ans. Le même
  cas sert aux quatre méthodes.
when: On évalue l’engagement au 31 décembre 2025.
then: Les 4,5 mois que le barème donne à ce jour sont rattachés aux services passés.
tags: [rattachement]
covers: [RAT-04]
oracle: K-FORMULE
