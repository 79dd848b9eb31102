id: K-SALAIRES-ANNEE
title: Progression des salaires selon l’année
type: kill
reference: IAS 19 §75-76
given: Un salarié qui part le 31 mars 2030. Les salaires progressent de 4 % en 2026 et 2027, puis de 2,5 %.
when: On évalue l’engagement au 31 décembre 2025.
then: Chaque année civile est projetée à son taux.
tags: [hypothèses]
covers: [HYP-04]
oracle: K-SALAIRES-ANNEE
