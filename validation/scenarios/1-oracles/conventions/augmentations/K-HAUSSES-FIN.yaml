id: K-HAUSSES-FIN
title: Augmentations en fin d’année
type: kill
reference: IAS 19 §66-69
given: "A part dans 2 ans et 3 mois, B dans 2 ans. Les salaires progressent de 4 %, et la base retient raises: end."
when: On évalue l’engagement au 31 décembre 2025.
then: "Une augmentation a lieu à chaque clôture, celle du départ comprise : chacun en reçoit deux."
tags: [convention]
covers: [CNV-03]
oracle: K-HAUSSES-FIN
