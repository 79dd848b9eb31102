id: K-CLASSEMENT-RETRAITE
title: Réforme des retraites classée en modification du régime
type: kill
reference: IAS 19 §99-103
given: "Le départ passe de 60 à 62 ans et le taux de 5 % à 4 %. Le scénario retient classify: {retirement_age: plan}."
when: On explique la variation de l’engagement sur l’exercice 2025.
then: Le taux est changé à l’ancien âge, et le report de l’âge est un coût des services passés.
tags: [variation]
covers: [VAR-10, VAR-04]
oracle: K-CLASSEMENT-RETRAITE
