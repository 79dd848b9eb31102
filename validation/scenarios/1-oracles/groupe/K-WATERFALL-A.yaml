id: K-WATERFALL-A
title: "Variation de l’engagement : une hausse de salaire plus forte que prévu"
type: kill
reference:
  - IAS 19 §140-141
  - IAS 19 §128
given: Un seul salarié, augmenté de 8 % quand l’hypothèse en prévoyait 3 % ; les hypothèses ne changent pas.
when: On explique la variation de l’engagement sur l’exercice 2025.
then: Le surcroît d’engagement est tout entier un écart d’expérience.
tags: [groupe, variation]
covers: [VAR-01, VAR-02]
oracle: K-WATERFALL-A
