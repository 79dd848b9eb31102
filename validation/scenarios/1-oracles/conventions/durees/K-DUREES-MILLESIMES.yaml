id: K-DUREES-MILLESIMES
title: Âge et ancienneté par différence de millésimes
type: kill
reference: IAS 19 §66-69
given: "Un salarié né le 15 avril 1970, embauché le 1er octobre 2005. La base retient day_count: calendar-years."
when: On évalue l’engagement au 31 décembre 2025.
then: L’âge et l’ancienneté sont mesurés par différence de millésimes, et l’engagement en découle.
tags: [convention]
covers: [CNV-01]
oracle: K-DUREES-MILLESIMES
