id: K-IAS19-73
origin: model-derived
source: >-
  Règle de rattachement publiée (IAS 19 §73, second exemple), appliquée à des données construites pour ce corpus. Les
  montants sont dérivés par un modèle d’IA, sans recours au moteur.
derivation: |
  Sans actualisation ni progression des salaires, l’indemnité vaut 2 000. Aucune ancienneté n’est requise, mais il
  faut servir jusqu’au départ : elle se répartit sur les dix années de la carrière.

    Engagement : 2 000 × 3 / 10 = 600
    Coût des services rendus : 2 000 × 1 / 10 = 200

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1972-12-31, hire_date: 2022-12-31, monthly_salary: 2000}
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
      retirement: {steps: {0: 1}, attribution: first-years}
assertions:
  - {path: totals.dbo, op: close_to, value: 600, abs: 0.01}
  - {path: totals.service_cost, op: close_to, value: 200, abs: 0.01}
seals:
  - sha256: 1c4f1bdb12bcf092b9aedacf02951f906d81f0816e0872b737de791006cddd43
    content: 72322434e4fe09f4efc908660b0088037c76c949aae59c11f234ba3066c030da
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
