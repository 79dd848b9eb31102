id: K-HORS-REGIME
title: Indemnité de licenciement hors d’un régime de retraite
type: kill
reference: IAS 19 §141
given: "A est licencié et reçoit 15 000, que le régime ne prévoit pas. Le scénario retient other_payments: excluded."
when: On explique la variation de l’engagement sur l’exercice 2025.
then: Le versement est montré à part, charges comprises, et tout l’engagement de A devient un gain d’expérience.
tags: [variation]
covers: [VAR-11]
oracle: K-HORS-REGIME
