id: K-COURBE
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Les salaires
  sont constants.

    Droits acquis par chacun : 0,5 × 10 × 400 000 = 2 000 000
    A, à 1 an, avant le premier point : 2 000 000 / 1,05 = 1 904 761,90
    Taux à 6 ans : 0,05 + (0,07 − 0,05) × (6 − 2) / (10 − 2) = 0,06
    B, à 6 ans : 2 000 000 / 1,06^6 = 1 409 921,08
    C, à 15 ans, après le dernier point : 2 000 000 / 1,07^15 = 724 892,04
    Coût financier, chacun à son taux : 0,05 × 1 904 761,90 + 0,06 × 1 409 921,08 + 0,07 × 724 892,04 =
        230 575,80

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1966-12-31, hire_date: 2015-12-31, monthly_salary: 400000}
    - {id: B, birth_date: 1971-12-31, hire_date: 2015-12-31, monthly_salary: 400000}
    - {id: C, birth_date: 1980-12-31, hire_date: 2015-12-31, monthly_salary: 400000}
  date: 2025-12-31
  basis:
    discount: {curve: {2: 5%, 10: 7%}}
    salary_growth: 0
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: employees.A.dbo, op: close_to, value: 1904761.9, abs: 0.01}
  - {path: employees.B.dbo, op: close_to, value: 1409921.08, abs: 0.01}
  - {path: employees.C.dbo, op: close_to, value: 724892.04, abs: 0.01}
  - {path: totals.interest_cost, op: close_to, value: 230575.8, abs: 0.01}
seals:
  - sha256: 4596ca8465972f2a6a59a1de0d1c0250c626856f5160545a9458c8c061f117e0
    content: 318c31bb9ba078535beaac57e3ea0ed677181e9d18cc4b462f5381136c11ee95
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
