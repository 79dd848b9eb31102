id: K-SOMME-BAREMES
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le salarié a 20 ans d’ancienneté, et partira avec 25. Le barème légal donne 1,5 mois de 20 à 30 ans.

    Mois de salaire : 1,5 + 0,2 × 25 = 6,5
    Engagement : 6,5 × 3 000 × 20 / 25 = 15 600

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1970-12-31, hire_date: 2005-12-31, monthly_salary: 3000}
  date: 2025-12-31
  basis:
    discount: 0
    salary_growth: 0
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
  plan:
    benefits:
      retirement: {sum_of: [fr-depart-volontaire, {bands: {0: 0.2}}], attribution: prorata}
assertions:
  - {path: totals.dbo, op: close_to, value: 15600, abs: 0.01}
seals:
  - sha256: 2d225c86f9ec7f12967d5fb41048b4ab17ef45edc4bd563a5bbf4a0d8c96425e
    content: 36e10ee3ab21aac9b03e58215550a7e4df4e40f63e8e0f5f17ddac62f4d705dc
    by: Etalon project
    at: 2027-01-02T18:03:59Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
