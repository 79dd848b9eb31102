id: K-PRORATA
title: Rattachement au prorata de toute la carrière
type: kill
reference:
  - IAS 19 §70-74
  - ANC recommandation 2013-02, modifiée le 5 novembre 2021
given: >-
  Un salarié à 15 ans d’une carrière de 25, sous un barème progressif dont le plafond est atteint à 20 ans. Le même
  cas sert aux quatre méthodes.
when: On évalue l’engagement au 31 décembre 2025.
then: Quinze vingt-cinquièmes de l’indemnité sont rattachés aux services passés.
tags: [rattachement]
covers: [RAT-01]
oracle: K-PRORATA
