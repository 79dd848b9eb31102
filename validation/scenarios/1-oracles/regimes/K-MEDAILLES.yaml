id: K-MEDAILLES
title: Médailles du travail
type: kill
reference: IAS 19 §153-156
given: >-
  Un mois de salaire à 10 ans d’ancienneté, un à 20, un et demi à 22 et deux à 30. Le salarié a 55 ans et 18 ans et 9
  mois d’ancienneté.
when: On évalue l’engagement au 31 décembre 2025.
then: Seules comptent les médailles à venir avant la retraite, pour qui est encore présent.
tags: [régime]
covers: [REG-13]
oracle: K-MEDAILLES
