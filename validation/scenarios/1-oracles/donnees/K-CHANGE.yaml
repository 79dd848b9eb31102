id: K-CHANGE
title: Filiale en euros consolidée en francs CFA
type: kill
reference: IAS 19 §140-141
given: Un salarié ivoirien payé en francs CFA, et un salarié français payé en euros, avec ses propres hypothèses.
when: On évalue l’engagement au 31 décembre 2025.
then: L’engagement français est converti à la parité fixe de 655,957 avant d’entrer dans le total.
tags: [données, groupe, change]
covers: [GRP-01]
oracle: K-CHANGE
