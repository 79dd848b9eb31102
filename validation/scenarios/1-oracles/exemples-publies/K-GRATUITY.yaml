id: K-GRATUITY
title: Gratuity indienne, d’après charangupta.com
type: kill
reference: IAS 19 §66-69
given: >-
  Un salarié de 28 ans, embauché à 24 ans et payé 17 875 par mois, qui recevra à 60 ans 15/26 de mois par année. Les
  salaires progressent de 5,5 %.
when: On évalue l’engagement au 31 décembre 2025.
then: "Les droits acquis sont ceux de la page : 228 824."
tags: [publié]
covers: [MET-01, HYP-04, RAT-01]
oracle: K-GRATUITY
