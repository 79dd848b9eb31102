id: K-PRIME-ANCIENNETE
title: Prime d’ancienneté dans le salaire de départ
type: kill
reference: IAS 19 §70-74
given: >-
  Une prime de 15 % dès 12 ans, de 20 % dès 20 ans et de 25 % dès 25 ans. Le salarié a 18 ans d’ancienneté, et partira
  avec 23.
when: On évalue l’engagement au 31 décembre 2025.
then: La prime actuelle est retirée du salaire, et celle du départ y est ajoutée.
tags: [régime]
covers: [REG-09]
oracle: K-PRIME-ANCIENNETE
