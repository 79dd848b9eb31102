id: K-SYSCOHADA-82
title: "Guide SYSCOHADA, application 82 : un an plus tard, au taux de 6 %"
type: kill
reference:
  - AUDCIF (SYSCOHADA) art. 48
  - SYSCOHADA, guide d’application, application 82
given: >-
  Le salarié de l’application 81 un an plus tard : 27 ans, deux ans d’ancienneté, 2 100 000 F par an ; le taux
  d’actualisation est passé à 6 %.
when: On évalue l’engagement au 31 décembre 2025.
then: L’engagement vaut 29 736 F.
tags: [publié, syscohada]
covers: [MET-01]
oracle: K-SYSCOHADA-82
