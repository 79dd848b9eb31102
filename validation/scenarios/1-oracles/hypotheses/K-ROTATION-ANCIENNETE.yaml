id: K-ROTATION-ANCIENNETE
title: Rotation du personnel par ancienneté
type: kill
reference: IAS 19 §75-76
given: >-
  Un salarié de 53 ans entré il y a un an ; une rotation de 15 % les deux premières années, de 6 % jusqu’à cinq ans
  d’ancienneté, de 2 % ensuite.
when: On évalue l’engagement au 31 décembre 2025.
then: Le taux suit l’ancienneté atteinte au début de chaque année, et non l’âge.
tags: [hypothèses, rotation]
covers: [HYP-02]
oracle: K-ROTATION-ANCIENNETE
