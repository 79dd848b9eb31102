id: K-CHARGES
title: Charges patronales sur l’indemnité
type: kill
reference: IAS 19 §66-69
given: Un salarié de 55 ans, et des charges patronales de 18 %.
when: On évalue l’engagement au 31 décembre 2025.
then: L’engagement comprend les charges ; la masse salariale ne les comprend pas.
tags: [hypothèses, charges]
covers: [HYP-07]
oracle: K-CHARGES
