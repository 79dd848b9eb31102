id: K-IAS19-73
title: Indemnité forfaitaire, sans condition d’ancienneté
type: kill
reference: IAS 19 §73
given: Un mois de salaire dû à tout salarié présent à 60 ans ; un salarié de 53 ans, entré il y a trois ans.
when: On évalue l’engagement au 31 décembre 2025.
then: "Seule la présence au départ ouvre le droit : l’indemnité se répartit sur toute la carrière."
tags: [rattachement]
covers: [RAT-03]
oracle: K-IAS19-73
