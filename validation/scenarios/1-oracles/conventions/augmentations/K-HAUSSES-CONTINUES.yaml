id: K-HAUSSES-CONTINUES
title: Augmentations continues
type: kill
reference: IAS 19 §66-69
given: >-
  A part dans 2 ans et 3 mois, B dans 2 ans. Les salaires progressent de 4 %, et la base retient raises: continuous.
when: On évalue l’engagement au 31 décembre 2025.
then: Le salaire croît chaque jour.
tags: [convention]
covers: [CNV-03]
oracle: K-HAUSSES-CONTINUES
