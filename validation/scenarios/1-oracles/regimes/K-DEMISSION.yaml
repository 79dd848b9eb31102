id: K-DEMISSION
title: Indemnité versée en cas de démission, à partir de dix ans
type: kill
reference:
  - IAS 19 §72
  - Mali, Code du travail, art. L.53 à L.55
given: Un salarié de 58 ans qui compte neuf ans d’ancienneté, sous le barème malien ; une rotation de 10 %.
when: On évalue l’engagement au 31 décembre 2025.
then: Une démission ne coûte rien la première année ; elle ouvre droit à l’indemnité la seconde.
tags: [régime, démission]
covers: [REG-06, REG-07]
oracle: K-DEMISSION
