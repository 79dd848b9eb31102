id: K-LICENCIEMENT
title: Licenciements distincts des démissions
type: kill
reference: IAS 19 §75-76
given: >-
  Un salarié de 59 ans, 6 % de démissions et 2 % de licenciements. Le régime verse 10 mois à la retraite, 1 à la
  démission et 7 au licenciement.
when: On évalue l’engagement au 31 décembre 2025.
then: Les deux taux s’ajoutent, et chaque motif porte sa propre indemnité.
tags: [hypothèses]
covers: [HYP-10]
oracle: K-LICENCIEMENT
