id: K-HORS-IFRIC
title: Dernières années, pour un droit acquis à la démission
type: kill
reference: IAS 19 §70-74
given: Un régime plafonné à 8 mois, dû aussi à la démission, et rattaché selon last-years.
when: On évalue l’engagement au 31 décembre 2025.
then: Le calcul est celui de l’IFRIC, sans le refus que vaudrait ifric-2021 à un droit déjà acquis.
tags: [rattachement]
covers: [RAT-02, RAT-05]
oracle: K-HORS-IFRIC
