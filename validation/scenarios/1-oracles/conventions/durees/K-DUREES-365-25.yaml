id: K-DUREES-365-25
title: Âge et ancienneté en jours divisés par 365,25
type: kill
reference: IAS 19 §66-69
given: "Un salarié né le 15 avril 1970, embauché le 1er octobre 2005. La base retient day_count: days-365.25."
when: On évalue l’engagement au 31 décembre 2025.
then: L’âge et l’ancienneté sont mesurés en jours divisés par 365,25, et l’engagement en découle.
tags: [convention]
covers: [CNV-01]
oracle: K-DUREES-365-25
