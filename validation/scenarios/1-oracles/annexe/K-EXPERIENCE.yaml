id: K-EXPERIENCE
title: Expérience de l’exercice et prévision du suivant
type: kill
reference: [IAS 19 §75-76, IAS 19 §147]
given: Deux salariés, 10 % de rotation et 2 % d’augmentation attendus. B démissionne, et A est augmenté de 5 %.
when: On explique la variation de l’engagement sur l’exercice 2025.
then: Départs et augmentations sont comparés à l’attendu ; les coûts et l’échéancier à venir sont ceux de la clôture.
tags: [annexe, variation]
covers: [ANX-02, ANX-04]
oracle: K-EXPERIENCE
