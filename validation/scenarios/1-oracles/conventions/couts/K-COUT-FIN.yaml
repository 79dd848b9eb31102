id: K-COUT-FIN
title: Coût des services en fin d’exercice
type: kill
reference: [IAS 19 §66-69, IAS 19 §123]
given: "Un salarié de 55 ans, actualisé à 5 %. La base retient service_cost_at: end."
when: On évalue l’engagement au 31 décembre 2025.
then: Le coût des services porte son propre intérêt.
tags: [convention]
covers: [CNV-04]
oracle: K-COUT-FIN
