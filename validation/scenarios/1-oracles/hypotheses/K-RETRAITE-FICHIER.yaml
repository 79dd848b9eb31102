id: K-RETRAITE-FICHIER
title: Départ à la date ou à l’âge du fichier
type: kill
reference: IAS 19 §75-76
given: Trois salariés de 55 ans. Le fichier donne une date et un âge pour A, un âge pour B, rien pour C.
when: On évalue l’engagement au 31 décembre 2025.
then: La date l’emporte sur l’âge, et l’âge sur celui de la base.
tags: [hypothèses]
covers: [HYP-05]
oracle: K-RETRAITE-FICHIER
