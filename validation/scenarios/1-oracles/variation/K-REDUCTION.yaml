id: K-REDUCTION
title: Réduction de régime
type: kill
reference: IAS 19 §102-105
given: A est licencié le 31 mars dans un plan social, sans rien recevoir du régime.
when: On explique la variation de l’engagement sur l’exercice 2025.
then: Ses coûts courent un trimestre, et l’engagement éteint est un produit de l’exercice, non un écart actuariel.
tags: [variation]
covers: [VAR-09]
oracle: K-REDUCTION
