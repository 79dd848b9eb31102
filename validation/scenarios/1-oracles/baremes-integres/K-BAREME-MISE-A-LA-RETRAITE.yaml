id: K-BAREME-MISE-A-LA-RETRAITE
title: "France, mise à la retraite : 12 ans et 9 mois d’ancienneté"
type: kill
reference: France, Code du travail, art. R1234-2
given: Un salarié mis à la retraite sous le barème intégré fr-mise-a-la-retraite.
when: On évalue l’engagement au 31 décembre 2025.
then: L’indemnité vaut 3,417 mois de salaire, le chiffre publié.
tags: [publié, barème]
covers: [REG-07]
oracle: K-BAREME-MISE-A-LA-RETRAITE
