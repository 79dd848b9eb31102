id: K-SALAIRE-ANNUEL
title: Salaire fourni en montant annuel
type: kill
reference: ISAP 1 §2.5
given: Un fichier qui donne un salaire annuel de 7 200 000 F, pour un barème exprimé en mois.
when: On évalue l’engagement au 31 décembre 2025.
then: Le salaire est divisé par douze avant d’être appliqué au barème.
tags: [données, salaires]
covers: [DON-01]
oracle: K-SALAIRE-ANNUEL
