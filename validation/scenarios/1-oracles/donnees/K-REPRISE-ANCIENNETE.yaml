id: K-REPRISE-ANCIENNETE
title: Ancienneté reprise d’un précédent employeur
type: kill
reference: IAS 19 §70-74
given: Une salariée embauchée il y a cinq ans, avec une date d’ancienneté antérieure de treize ans.
when: On évalue l’engagement au 31 décembre 2025.
then: Ses droits courent depuis la date d’ancienneté, et non depuis l’embauche.
tags: [données, ancienneté]
covers: [DON-02]
oracle: K-REPRISE-ANCIENNETE
