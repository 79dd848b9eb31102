id: K-FORFAIT
title: Forfait indexé à la place du salaire
type: kill
reference: IAS 19 §70-74
given: Le régime verse 200 par année de service. Ce forfait est indexé de 2 %, et les salaires progressent de 4 %.
when: On évalue l’engagement au 31 décembre 2025.
then: L’indemnité suit l’indexation, et ne dépend pas du salaire.
tags: [régime]
covers: [REG-12, HYP-11]
oracle: K-FORFAIT
