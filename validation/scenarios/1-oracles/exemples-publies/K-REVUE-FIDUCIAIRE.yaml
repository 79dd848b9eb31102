id: K-REVUE-FIDUCIAIRE
title: Manuel IFRS de la Revue Fiduciaire, illustration 3
type: kill
reference:
  - IAS 19 §66-69
  - Revue Fiduciaire, manuel IFRS, illustration 3
given: >-
  Un salarié de 45 ans, dix ans d’ancienneté, 22 000 € par an ; une indemnité de 1,5 % du salaire annuel par année de
  service ; une probabilité de présence de 0,65.
when: On évalue l’engagement au 31 décembre 2025.
then: L’engagement vaut 1 850 €.
tags: [publié, méthode]
covers: [MET-01]
oracle: K-REVUE-FIDUCIAIRE
