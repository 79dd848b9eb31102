id: K-SYSCOHADA-81
title: "Guide SYSCOHADA, application 81 : première année de service"
type: kill
reference:
  - AUDCIF (SYSCOHADA) art. 48
  - SYSCOHADA, guide d’application, application 81
given: >-
  Un salarié de 26 ans, un an d’ancienneté, 2 000 000 F par an ; une indemnité de 4,8 mois à 60 ans ; une probabilité
  de présence de 0,77.
when: On évalue l’engagement au 31 décembre 2025.
then: L’engagement vaut 14 718 F, le coût des services rendus 15 579 F et le coût financier 861 F.
tags: [publié, syscohada]
covers: [MET-01, MET-02, HYP-07]
oracle: K-SYSCOHADA-81
