id: K-CHANGEMENT-METHODE
title: "Changement de rattachement : un changement de méthode"
type: kill
reference: IAS 8 §19
given: Le régime passe du prorata à l’IFRIC 2021, sans autre changement.
when: On explique la variation de l’engagement sur l’exercice 2025.
then: >-
  L’ouverture est retraitée hors résultat, les coûts suivent la nouvelle méthode, et il n’y a pas de coût des services
  passés.
tags: [variation]
covers: [VAR-10]
oracle: K-CHANGEMENT-METHODE
