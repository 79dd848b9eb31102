id: K-DERNIERES-ANNEES
title: Rattachement aux dernières années de service
type: kill
reference: IFRIC agenda decision on IAS 19, 2021
given: >-
  Un salarié à 15 ans d’une carrière de 25, sous un barème progressif dont le plafond est atteint à 20 ans. Le même
  cas sert aux quatre méthodes.
when: On évalue l’engagement au 31 décembre 2025.
then: "Seules comptent les vingt dernières années : la moitié de l’indemnité est rattachée aux services passés."
tags: [rattachement]
covers: [RAT-02]
oracle: K-DERNIERES-ANNEES
