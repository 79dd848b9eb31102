id: K-ACQUISITION
title: Acquisition d’une activité
type: kill
reference: IAS 19 §141
given: B arrive le 31 mars avec une activité acquise, et garde son ancienneté.
when: On explique la variation de l’engagement sur l’exercice 2025.
then: >-
  Seuls ses coûts des neuf derniers mois passent en résultat ; le reste de son engagement est acquis avec l’activité.
tags: [variation]
covers: [VAR-09]
oracle: K-ACQUISITION
