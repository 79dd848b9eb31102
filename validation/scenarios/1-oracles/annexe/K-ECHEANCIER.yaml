id: K-ECHEANCIER
title: Échéancier des prestations et duration
type: kill
reference: IAS 19 §147
given: Deux salariés qui partiront dans un an et dans trois ans.
when: On évalue l’engagement au 31 décembre 2025.
then: >-
  Les paiements tombent dans la première et la troisième année, et la duration pondère leurs échéances par
  l’engagement.
tags: [annexe, échéancier]
covers: [ANX-02]
oracle: K-ECHEANCIER
