id: K-DECES
title: Indemnité versée en cas de décès
type: kill
reference:
  - IAS 19 §70-74
  - Code CIMA art. 338
given: Un salarié de 58 ans, et un régime qui ne verse d’indemnité qu’au décès en activité.
when: On évalue l’engagement au 31 décembre 2025.
then: Chaque décès est placé en milieu d’année, avec le salaire et l’ancienneté de ce moment.
tags: [régime, décès]
covers: [REG-06]
oracle: K-DECES
