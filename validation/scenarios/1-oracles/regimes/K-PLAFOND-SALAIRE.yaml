id: K-PLAFOND-SALAIRE
title: Salaire retenu dans la limite d’un plafond
type: kill
reference: IAS 19 §70-74
given: Un plafond mensuel de 4 000, indexé de 2 %, et des salaires de 3 000 et 3 900 qui progressent de 4 %.
when: On évalue l’engagement au 31 décembre 2025.
then: "Le plafond se compare au salaire du départ : il limite B, qui est aujourd’hui en dessous."
tags: [régime]
covers: [REG-12, HYP-11]
oracle: K-PLAFOND-SALAIRE
