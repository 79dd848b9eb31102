id: K-CHARGES-PLAFONNEES
title: Charges patronales par tranches de salaire
type: kill
reference: IAS 19 §75-76
given: >-
  Un salaire annuel de 120 000, et des charges de 40 % jusqu’à 72 000, de 30 % au-delà. Le seuil est indexé de 2 % par
  an.
when: On évalue l’engagement au 31 décembre 2025.
then: L’indemnité supporte le taux moyen de charges du salaire au départ.
tags: [hypothèses]
covers: [HYP-07, HYP-11]
oracle: K-CHARGES-PLAFONNEES
