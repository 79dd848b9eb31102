id: K-ANCIENNETE-MINIMALE
title: Ancienneté minimale pour ouvrir droit
type: kill
reference: IAS 19 §72
given: >-
  Un régime qui exige cinq ans d’ancienneté ; deux salariés qui en comptent deux, et partiront avec quatre et cinq
  ans.
when: On évalue l’engagement au 31 décembre 2025.
then: >-
  Le premier ne porte aucun engagement. Le second en porte un dès aujourd’hui, bien que ses droits ne soient pas
  encore acquis.
tags: [régime, barème]
covers: [REG-05]
oracle: K-ANCIENNETE-MINIMALE
