id: K-AGE-FRACTIONNAIRE
title: Âge et ancienneté fractionnaires
type: kill
reference: IAS 19 §66-69
given: Une salariée née un 15 septembre et entrée un 31 mars, avec mortalité et rotation.
when: On évalue l’engagement au 31 décembre 2025.
then: >-
  L’âge se compte en mois et en jours, et la première année n’expose au risque que pour la fraction qui reste à
  courir.
tags: [hypothèses, âge]
covers: [MET-03]
oracle: K-AGE-FRACTIONNAIRE
