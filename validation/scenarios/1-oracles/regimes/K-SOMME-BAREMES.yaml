id: K-SOMME-BAREMES
title: Somme de deux barèmes
type: kill
reference: IAS 19 §70-74
given: Le régime ajoute un cinquième de mois par année à l’indemnité légale française de départ volontaire.
when: On évalue l’engagement au 31 décembre 2025.
then: Les deux barèmes s’additionnent, et le barème intégré est désigné par son nom.
tags: [régime]
covers: [REG-11]
oracle: K-SOMME-BAREMES
