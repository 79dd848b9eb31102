id: K-MORTALITE-AJUSTEE
title: Table propre à l’entreprise, rajeunie de deux ans et abattue de 20 %
type: kill
reference: IAS 19 §75-76
given: Un salarié de 58 ans, et une table fictive de taux annuels de décès, lue dans un fichier.
when: On évalue l’engagement au 31 décembre 2025.
then: Les taux retenus sont ceux de 56 et 57 ans, multipliés par 0,8.
tags: [hypothèses, mortalité]
covers: [HYP-01]
oracle: K-MORTALITE-AJUSTEE
