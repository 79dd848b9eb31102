id: K-CESSION
title: Cession d’une activité
type: kill
reference: IAS 19 §141
given: A part le 31 mars avec une activité cédée, et l’acquéreur reçoit 20 000 pour ses droits.
when: On explique la variation de l’engagement sur l’exercice 2025.
then: Ses coûts courent un trimestre, et le solde de son engagement sort hors résultat et hors écarts actuariels.
tags: [variation]
covers: [VAR-09]
oracle: K-CESSION
