id: K-TEMPS-PARTIEL
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à 60 ans un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Tous
  deux gardent leur taux actuel pendant les 5 ans qui restent.

    Taux moyen de A au départ : (0,9 × 20 + 0,5 × 5) / 25 = 0,82
    Engagement de A : 0,5 × 20 × 1 500 / 0,5 × 0,82 = 24 600
    Taux moyen de B au départ : (0,6 × 20 + 1 × 5) / 25 = 0,68
    Engagement de B : 0,5 × 20 × 3 000 × 0,68 = 20 400

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1970-12-31, hire_date: 2005-12-31, monthly_salary: 1500, activity_rate: 50%, career_activity_rate: 90%}
    - {id: B, birth_date: 1970-12-31, hire_date: 2005-12-31, monthly_salary: 3000, career_activity_rate: 60%}
  date: 2025-12-31
  basis:
    discount: 0
    salary_growth: 0
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
  plan:
    part_time: career
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: employees.A.dbo, op: close_to, value: 24600, abs: 0.01}
  - {path: employees.B.dbo, op: close_to, value: 20400, abs: 0.01}
seals:
  - sha256: 9ca370e04cd1ddcae4aa13c60f6e61a8bbbd77b6e922da55a11dde1ae1730382
    content: d6d5bd250b8ba3bdd77877ebfa4c0245db76aebc6769e00a5cdaca8a32722eba
    by: Etalon project
    at: 2027-01-02T18:03:59Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
