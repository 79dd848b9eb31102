id: K-HAUSSES-DEBUT
title: Augmentations en début d’année
type: kill
reference: IAS 19 §66-69
given: "A part dans 2 ans et 3 mois, B dans 2 ans. Les salaires progressent de 4 %, et la base retient raises: start."
when: On évalue l’engagement au 31 décembre 2025.
then: "La première augmentation a lieu demain : A en reçoit trois, B deux."
tags: [convention]
covers: [CNV-03]
oracle: K-HAUSSES-DEBUT
