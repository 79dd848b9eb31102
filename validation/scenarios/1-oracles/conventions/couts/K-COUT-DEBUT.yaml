id: K-COUT-DEBUT
title: Coût des services en début d’exercice
type: kill
reference: [IAS 19 §66-69, IAS 19 §123]
given: "Un salarié de 55 ans, actualisé à 5 %. La base retient service_cost_at: start."
when: On évalue l’engagement au 31 décembre 2025.
then: L’intérêt du coût des services passe dans le coût financier.
tags: [convention]
covers: [CNV-04]
oracle: K-COUT-DEBUT
