id: K-BAREME-SYNTEC
title: "Syntec : 21 ans et 11 mois d’ancienneté"
type: kill
reference: Convention collective IDCC 1486, art. 4.8
given: Un salarié qui part à la retraite sous le barème intégré fr-syntec.
when: On évalue l’engagement au 31 décembre 2025.
then: L’indemnité vaut 4,38 mois de salaire, le chiffre publié.
tags: [publié, barème]
covers: [REG-07]
oracle: K-BAREME-SYNTEC
