id: ci-2025-taux-provisoire
title: "Côte d’Ivoire : pré-clôture 2025, au taux provisoire de 6,5 %"
type: green
reference: IAS 19 §83
given: L’effectif de 2025, évalué avant que le taux de clôture ne soit arrêté.
when: On évalue l’engagement au taux de l’exercice précédent.
then: Les 340 salariés sont évalués.
tags: [clôture]
pipeline: dbo
inputs:
  census: datasets/mono-entreprise/ci-2025.csv
  date: 2025-12-31
  basis:
    discount: 6.5%
    salary_growth: {by_age: {18: 4%, 35: 3%, 50: 2%}}
    turnover: {by_age: {18: 7%, 30: 4%, 40: 2%, 50: 0.5%, 55: 0}}
    mortality: {M: cima-h, F: cima-f}
    retirement_age: 60
    charges: 12%
  plan: plans/ci-accord-entreprise.yaml
  currency: XOF
expect:
  assertions:
    - {path: totals.headcount, op: equals, value: 340}
archived:
  by: Etalon project
  at: 2027-01-02T08:20:00Z
  reason: "Exemple de scénario retiré : ci-2025 le remplace, au taux définitif de 6,25 %."
