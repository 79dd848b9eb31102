id: K-ANNEE-PROCHE
title: Ancienneté arrondie à l’année la plus proche
type: kill
reference: IAS 19 §70-74
given: Un palier de 3 mois à 10 ans. A partira avec 9 ans et 9 mois d’ancienneté, B avec 9 ans et 3 mois.
when: On évalue l’engagement au 31 décembre 2025.
then: A atteint le palier, B non. Les droits de A se rattachent à ses 9,5 premières années.
tags: [régime]
covers: [REG-03]
oracle: K-ANNEE-PROCHE
