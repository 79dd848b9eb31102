id: K-HAUSSES-DECALEES
title: Augmentations décalées d’un an
type: kill
reference: IAS 19 §66-69
given: "A part dans 2 ans et 3 mois, B dans 2 ans. Les salaires progressent de 4 %, et la base retient raises: lagged."
when: On évalue l’engagement au 31 décembre 2025.
then: "L’indemnité repose sur le salaire de la dernière année : A reçoit deux augmentations, B une seule."
tags: [convention]
covers: [CNV-03]
oracle: K-HAUSSES-DECALEES
