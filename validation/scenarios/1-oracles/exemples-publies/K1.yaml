id: K1
title: "Unités de crédit projetées : l’exemple chiffré d’IAS 19 §68"
type: kill
reference: IAS 19 §68
given: >-
  Une indemnité de 1 % du dernier salaire annuel par année de service, versée au bout de cinq ans ; un salaire de
  10 000 qui croît de 7 % par an ; un taux d’actualisation de 10 %.
when: On évalue l’engagement à la fin de chacune des cinq années.
then: >-
  L’engagement vaut 89, 196, 324, 476 puis 655, comme dans la norme, qui donne aussi le coût des services rendus et le
  coût financier.
tags: [publié, méthode]
covers: [MET-01, MET-02]
oracle: K1
