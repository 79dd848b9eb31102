id: K-IFRIC-PALIERS
title: Décision IFRIC de 2021 appliquée à un barème par paliers
type: kill
reference: IFRIC agenda decision on IAS 19, 2021
given: Deux salariés qui partiront avec 27 ans d’ancienneté, donc au palier de 20 ans ; l’un en compte 5, l’autre 17.
when: On évalue l’engagement au 31 décembre 2025.
then: Les droits se rattachent aux vingt années qui précèdent le départ.
tags: [rattachement]
covers: [RAT-02, REG-02]
oracle: K-IFRIC-PALIERS
