id: K-WATERFALL-E
title: "Variation de l’engagement : mutation sans reprise d’ancienneté"
type: kill
reference:
  - IAS 19 §140-141
  - IAS 19 §128
given: >-
  M quitte la Côte d’Ivoire pour le Mali le 31 mars. Ses droits sont soldés, charges réelles à l’appui, et son
  ancienneté repart de zéro.
when: On explique la variation de l’engagement sur l’exercice 2025.
then: "Aucun engagement n’est transféré : M est un sortant pour une entité et un entrant pour l’autre."
tags: [groupe, variation, mutation]
covers: [VAR-05, VAR-06]
oracle: K-WATERFALL-E
