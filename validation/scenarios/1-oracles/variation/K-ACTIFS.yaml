id: K-ACTIFS
title: Actifs du régime
type: kill
reference: IAS 19 §123-125
given: >-
  Un fonds passe de 10 000 à 13 400, après 4 000 de cotisations et 1 000 de prestations. Le taux d’ouverture est de 5
  %.
when: On explique la variation de l’engagement sur l’exercice 2025.
then: Le produit d’intérêts réduit la charge, et le reste du rendement va aux écarts actuariels.
tags: [variation]
covers: [VAR-13]
oracle: K-ACTIFS
