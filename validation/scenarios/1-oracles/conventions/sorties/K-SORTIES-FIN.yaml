id: K-SORTIES-FIN
title: Démissions en fin d’année
type: kill
reference: IAS 19 §66-69
given: >-
  Un salarié de 58 ans, une rotation de 10 % et 4 mois de salaire à la démission. La base retient exit_timing: end.
when: On évalue l’engagement au 31 décembre 2025.
then: >-
  Chaque démission est actualisée et rattachée comme si elle avait lieu en fin d’année, et reste dans son année de
  l’échéancier.
tags: [convention]
covers: [CNV-02]
oracle: K-SORTIES-FIN
