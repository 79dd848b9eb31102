id: K-RETRAITEMENTS
title: "Fichier retraité : une correction, une exclusion et un salarié déjà sorti"
type: kill
reference: ISAP 1 §2.5
given: "Un fichier de trois lignes : un salaire corrigé, un stagiaire exclu, un salarié sorti en novembre."
when: On évalue l’engagement au 31 décembre 2025.
then: Seul le premier est évalué, sur son salaire corrigé, et les trois retraitements restent visibles.
tags: [données]
covers: [DON-07]
oracle: K-RETRAITEMENTS
