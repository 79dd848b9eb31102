id: K-CLASSEMENT-RATTACHEMENT
title: Changement de rattachement classé en modification du régime
type: kill
reference: IAS 19 §99-103
given: "Le régime passe du prorata à l’IFRIC 2021, et le scénario retient classify: {attribution: plan}."
when: On explique la variation de l’engagement sur l’exercice 2025.
then: "L’ouverture n’est pas retraitée : l’effet est un coût des services passés."
tags: [variation]
covers: [VAR-10, VAR-04]
oracle: K-CLASSEMENT-RATTACHEMENT
