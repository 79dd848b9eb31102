id: K-VARIATION-MEDAILLES
title: Variation d’un engagement de médailles
type: kill
reference: IAS 19 §153-156
given: >-
  A reçoit en mars son mois de salaire des 20 ans, et en attend deux à 25 ans. Son salaire passe de 3 000 à 3 300.
when: On explique la variation de l’engagement sur l’exercice 2025.
then: La médaille est une prestation payée à un présent, et l’écart d’expérience passe en résultat.
tags: [variation]
covers: [VAR-12]
oracle: K-VARIATION-MEDAILLES
