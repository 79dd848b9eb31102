id: K-TOTAUX-CATEGORIES
title: Totaux par catégorie
type: kill
reference: IAS 19 §137
given: Deux cadres et un agent, sur la même base.
when: On évalue l’engagement au 31 décembre 2025.
then: Chaque catégorie a son effectif, son engagement et sa duration, pondérée par l’engagement.
tags: [annexe, catégories]
covers: [ANX-03]
oracle: K-TOTAUX-CATEGORIES
