id: K-CATEGORIES
title: "Cadres et non-cadres : deux âges de départ, deux barèmes"
type: kill
reference: IAS 19 §75-76
given: >-
  Un cadre et un employé de même âge, de même ancienneté et de même salaire. Les cadres partent à 65 ans, avec un
  barème plus généreux.
when: On évalue l’engagement au 31 décembre 2025.
then: Chacun est évalué avec les hypothèses et le barème de sa catégorie.
tags: [hypothèses, catégories]
covers: [HYP-05, HYP-06]
oracle: K-CATEGORIES
