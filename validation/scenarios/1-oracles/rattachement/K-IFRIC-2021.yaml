id: K-IFRIC-2021
title: "Décision IFRIC de 2021 : les droits ne courent qu’à partir de 46 ans"
type: kill
reference: IFRIC agenda decision on IAS 19, 2021
given: >-
  Le régime de la décision : un mois par année de service, plafonné à 16, versé à 62 ans. Trois salariés de 45, 46 et
  50 ans, entrés avant 46 ans.
when: On évalue l’engagement au 31 décembre 2025.
then: Rien n’est rattaché aux services rendus avant 46 ans ; chaque année suivante porte un mois de salaire.
tags: [rattachement]
covers: [RAT-02, REG-05]
oracle: K-IFRIC-2021
