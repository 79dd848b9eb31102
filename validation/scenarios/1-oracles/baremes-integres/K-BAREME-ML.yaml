id: K-BAREME-ML
title: "Mali : 25 ans à 250 000 F et 12 ans à 200 000 F par mois"
type: kill
reference: Mali, Code du travail, art. L.53 à L.55
given: Deux salariés qui partent à la retraite sous le barème intégré ml-code-du-travail.
when: On évalue l’engagement au 31 décembre 2025.
then: Les indemnités valent 1 687 500 F et 570 000 F, les montants publiés.
tags: [publié, barème]
covers: [REG-01, REG-07]
oracle: K-BAREME-ML
