id: K-SENSIBILITES
title: Les dix sensibilités de l’engagement
type: kill
reference: IAS 19 §145
given: Un salarié de 57 ans, avec actualisation, progression des salaires, rotation et mortalité.
when: On évalue l’engagement au 31 décembre 2025.
then: Chaque sensibilité est une réévaluation complète, où une seule hypothèse change.
tags: [annexe, sensibilités]
covers: [ANX-01]
oracle: K-SENSIBILITES
