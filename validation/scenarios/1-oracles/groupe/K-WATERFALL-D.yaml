id: K-WATERFALL-D
title: "Variation de l’engagement : modification du régime"
type: kill
reference:
  - IAS 19 §99-103
  - IAS 19 §120
given: >-
  Un avenant porte l’indemnité de 0,5 à 0,6 mois par année à la clôture, alors que le taux d’actualisation passe de
  6 % à 5 %.
when: On explique la variation de l’engagement sur l’exercice 2025.
then: Le coût des services passés est mesuré aux hypothèses de clôture et passe en résultat, non en réévaluations.
tags: [groupe, variation]
covers: [VAR-04, VAR-07]
oracle: K-WATERFALL-D
