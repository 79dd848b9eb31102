id: K-CATEGORIES
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Les droits sont rattachés au prorata de l’ancienneté.

    Employé, 0,5 mois par année, départ dans 5 ans : 0,5 × 20 × 800 000 × 1,03^5 / 1,06^5 × 15 / 20 =
        5 197 662,16
    Cadre, 0,75 mois par année, départ dans 10 ans : 0,75 × 25 × 800 000 × 1,03^10 / 1,06^10 × 15 / 25 =
        6 753 922,98

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: C, category: Cadre, birth_date: 1970-12-31, hire_date: 2010-12-31, monthly_salary: 800000}
    - {id: E, category: Employé, birth_date: 1970-12-31, hire_date: 2010-12-31, monthly_salary: 800000}
  date: 2025-12-31
  basis:
    discount: 6%
    salary_growth: 3%
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
    categories:
      Cadre: {retirement_age: 65}
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
    categories:
      Cadre: {benefits: {retirement: {bands: {0: 0.75}, attribution: prorata}}}
assertions:
  - {path: employees.E.dbo, op: close_to, value: 5197662.16, abs: 0.01}
  - {path: employees.C.dbo, op: close_to, value: 6753922.98, abs: 0.01}
seals:
  - sha256: 29c422b4be80699701959d2fff3303963358d4f95535510baaf0d79331517711
    content: ffbb063ebf2c942b2a0b953437bcad46582b66d30727cf74b1c70e8557475f0d
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
