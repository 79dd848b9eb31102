id: K-TROIS-SORTIES
title: Retraite, décès et démission en concurrence
type: kill
reference: IAS 19 §70-74
given: Un salarié de 59 ans, et un régime qui verse 10 mois à la retraite, 6 au décès et 2 à la démission.
when: On évalue l’engagement au 31 décembre 2025.
then: Les trois probabilités de sortie somment à 1, et chacune porte sa propre indemnité.
tags: [régime, décès, démission]
covers: [REG-06, MET-02]
oracle: K-TROIS-SORTIES
