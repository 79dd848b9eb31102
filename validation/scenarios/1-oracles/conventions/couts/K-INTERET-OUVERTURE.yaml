id: K-INTERET-OUVERTURE
title: Coût financier sur l’engagement d’ouverture
type: kill
reference: IAS 19 §123
given: "Un salarié qui part dans trois mois, actualisé à 5 %. La base retient interest: opening."
when: On évalue l’engagement au 31 décembre 2025.
then: L’intérêt court un an, sans égard au paiement.
tags: [convention]
covers: [CNV-04]
oracle: K-INTERET-OUVERTURE
