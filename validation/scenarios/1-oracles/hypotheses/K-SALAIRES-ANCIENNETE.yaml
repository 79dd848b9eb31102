id: K-SALAIRES-ANCIENNETE
title: Progression des salaires selon l’ancienneté
type: kill
reference: IAS 19 §75-76
given: >-
  Un salarié de 55 ans avec 8 ans d’ancienneté. Les salaires progressent de 5 % jusqu’à 10 ans d’ancienneté, puis de 2
  %.
when: On évalue l’engagement au 31 décembre 2025.
then: Deux années sont projetées à 5 %, et trois à 2 %.
tags: [hypothèses]
covers: [HYP-04]
oracle: K-SALAIRES-ANCIENNETE
