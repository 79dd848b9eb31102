id: K-INTERET-EXACT
title: Coût financier jusqu’au paiement
type: kill
reference: IAS 19 §123
given: "Un salarié qui part dans trois mois, actualisé à 5 %. La base retient interest: exact."
when: On évalue l’engagement au 31 décembre 2025.
then: L’intérêt court trois mois, jusqu’au paiement.
tags: [convention]
covers: [CNV-04]
oracle: K-INTERET-EXACT
