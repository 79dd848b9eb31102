id: K-TEMPS-PARTIEL
title: Temps partiel au prorata de la carrière
type: kill
reference: IAS 19 §70-74
given: A travaille à mi-temps après 20 ans à 90 % en moyenne. B travaille à temps plein après 20 ans à 60 %.
when: On évalue l’engagement au 31 décembre 2025.
then: L’indemnité repose sur le salaire à temps plein et sur le taux d’activité moyen de toute la carrière.
tags: [régime]
covers: [REG-10]
oracle: K-TEMPS-PARTIEL
