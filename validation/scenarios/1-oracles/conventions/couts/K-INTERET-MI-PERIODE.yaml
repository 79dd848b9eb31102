id: K-INTERET-MI-PERIODE
title: Coût financier net de la moitié des prestations
type: kill
reference: IAS 19 §123
given: "Un salarié qui part dans trois mois, actualisé à 5 %. La base retient interest: mid-period."
when: On évalue l’engagement au 31 décembre 2025.
then: L’intérêt court un an, sur l’engagement diminué de la moitié du paiement.
tags: [convention]
covers: [CNV-04]
oracle: K-INTERET-MI-PERIODE
