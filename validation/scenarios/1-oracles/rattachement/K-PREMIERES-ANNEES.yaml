id: K-PREMIERES-ANNEES
title: Rattachement aux premières années de service
type: kill
reference: IAS 19 §73
given: >-
  Un salarié à 15 ans d’une carrière de 25, sous un barème progressif dont le plafond est atteint à 20 ans. Le même
  cas sert aux quatre méthodes.
when: On évalue l’engagement au 31 décembre 2025.
then: >-
  Seules comptent les vingt premières années : les trois quarts de l’indemnité sont rattachés aux services passés.
tags: [rattachement]
covers: [RAT-03]
oracle: K-PREMIERES-ANNEES
