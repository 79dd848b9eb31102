id: K-CLASSEMENT-RATTACHEMENT
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse un demi-mois par année, dans la limite de 8 mois, atteinte en 16 ans. À l’ouverture, A a 55 ans et
  20 ans d’ancienneté ; il partira avec 25.

    Changement de méthode : 0
    Coût des services rendus, au prorata : 8 × 3 000 / 25 / 1,05^4 = 789,79
    Clôture au prorata : 8 × 3 000 × 21 / 25 / 1,05^4 = 16 585,68
    Clôture : 8 × 3 000 × (21 − 9) / 16 / 1,05^4 = 14 808,64
    Coût des services passés : 14 808,64 − 16 585,68 = −1 777,04

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: waterfall
inputs:
  opening:
    census:
      - {id: A, birth_date: 1969-12-31, hire_date: 2004-12-31, monthly_salary: 3000}
    date: 2024-12-31
    basis:
      discount: 5%
      salary_growth: 0
      turnover: 0
      mortality: none
      retirement_age: 60
      charges: 0
    plan:
      benefits:
        retirement: {bands: {0: 0.5}, max_months: 8, attribution: prorata}
  closing:
    census:
      - {id: A, birth_date: 1969-12-31, hire_date: 2004-12-31, monthly_salary: 3000}
    date: 2025-12-31
    plan:
      benefits:
        retirement: {bands: {0: 0.5}, max_months: 8, attribution: ifric-2021}
  classify: {attribution: plan}
assertions:
  - {path: totals.method_change, op: close_to, value: 0, abs: 0.01}
  - {path: totals.service_cost, op: close_to, value: 789.79, abs: 0.01}
  - {path: totals.closing, op: close_to, value: 14808.64, abs: 0.01}
  - {path: totals.past_service_cost, op: close_to, value: -1777.04, abs: 0.01}
  - {path: totals.unexplained, op: close_to, value: 0, abs: 0.01}
seals:
  - sha256: c8e33598772773473f514a7d64983625773d1dd0ad8e7aef3aae370620d88cc1
    content: f2bfc112e90a618b24cff60840753da1af1010b07c81b8f9b24166a6d64e51f6
    by: Etalon project
    at: 2027-01-02T18:04:01Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
