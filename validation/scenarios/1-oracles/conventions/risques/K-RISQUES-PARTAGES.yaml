id: K-RISQUES-PARTAGES
title: Décès et démission, chacun réduit de la moitié de l’autre
type: kill
reference: IAS 19 §66-69
given: "Un salarié de 59 ans, 1,4 % de décès et 20 % de rotation. La base retient decrements: shared."
when: On évalue l’engagement au 31 décembre 2025.
then: Chaque risque est réduit de la moitié de l’autre. Qui ne sort pas part à la retraite.
tags: [convention]
covers: [CNV-02]
oracle: K-RISQUES-PARTAGES
