id: K-BLOG-FINANCIERS
title: Indemnité projetée, d’après Le blog des financiers
type: kill
reference: IAS 19 §66-69
given: >-
  Un salarié de 50 ans, payé 5 000 par mois, qui recevra 4 mois à 60 ans. Les salaires progressent de 3 %, et les
  charges sont de 50 %.
when: On évalue l’engagement au 31 décembre 2025.
then: "L’indemnité projetée est celle de l’article : 40 317."
tags: [publié]
covers: [MET-01, HYP-04, HYP-07]
oracle: K-BLOG-FINANCIERS
