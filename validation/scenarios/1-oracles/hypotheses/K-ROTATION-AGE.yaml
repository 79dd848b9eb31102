id: K-ROTATION-AGE
title: Rotation du personnel par âge
type: kill
reference: IAS 19 §75-76
given: >-
  Un salarié de 47 ans ; une rotation de 8 % avant 45 ans, de 4 % jusqu’à 49 ans, de 1 % jusqu’à 54 ans, nulle
  ensuite.
when: On évalue l’engagement au 31 décembre 2025.
then: Chaque taux s’applique de son âge jusqu’au suivant.
tags: [hypothèses, rotation]
covers: [HYP-02]
oracle: K-ROTATION-AGE
