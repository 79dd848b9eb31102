id: K-SALAIRES
title: Progression des salaires par âge
type: kill
reference: IAS 19 §75-76
given: >-
  Un salarié de 42 ans ; des salaires qui croissent de 5 % par an avant 45 ans, de 3 % avant 55 ans, de 1 % ensuite.
when: On évalue l’engagement au 31 décembre 2025.
then: Le salaire de fin de carrière cumule les taux des âges traversés.
tags: [hypothèses, salaires]
covers: [HYP-04]
oracle: K-SALAIRES
