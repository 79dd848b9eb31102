id: K-BAREME-CI
title: "Côte d’Ivoire : 20 ans d’ancienneté à 400 000 F par mois"
type: kill
reference: Côte d’Ivoire, décret 96-201, art. 1, 3 et 4
given: Un salarié qui part à la retraite sous le barème intégré ci-interprofessionnelle.
when: On évalue l’engagement au 31 décembre 2025.
then: L’indemnité vaut 2 900 000 F, le montant publié.
tags: [publié, barème]
covers: [REG-01, REG-07]
oracle: K-BAREME-CI
