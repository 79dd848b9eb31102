id: K-SENSIBILITES-CHOISIES
title: Sensibilités d’une ampleur choisie
type: kill
reference: IAS 19 §145
given: On demande un point sur l’actualisation, un quart de point sur les salaires et deux ans sur la retraite.
when: On évalue l’engagement au 31 décembre 2025.
then: Chaque sensibilité prend l’ampleur demandée ; celle de la rotation garde ses 10 %.
tags: [annexe]
covers: [ANX-01]
oracle: K-SENSIBILITES-CHOISIES
