id: K-VARIATION-INDEXEE
title: Hausse d’un forfait, attendue pour une part
type: kill
reference: IAS 19 §108
given: Un forfait de 200 par année de service, indexé de 2 %, est porté à 210.
when: On explique la variation de l’engagement sur l’exercice 2025.
then: "La hausse à 204 était prévue : seul le surplus est un coût des services passés."
tags: [variation]
covers: [VAR-04, HYP-11]
oracle: K-VARIATION-INDEXEE
