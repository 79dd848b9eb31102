id: K-RISQUES-ADDITIONNES
title: Décès et démission, additionnés
type: kill
reference: IAS 19 §66-69
given: "Un salarié de 59 ans, 1,4 % de décès et 20 % de rotation. La base retient decrements: added."
when: On évalue l’engagement au 31 décembre 2025.
then: Les deux taux s’appliquent tels quels. Qui ne sort pas part à la retraite.
tags: [convention]
covers: [CNV-02]
oracle: K-RISQUES-ADDITIONNES
