id: K-FORFAIT
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le salarié a 20 ans d’ancienneté, et partira avec 25.

    Indemnité : 25 × 200 × 1,02^5 = 5 520,40
    Engagement : 5 520,40 × 20 / 25 = 4 416,32

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1970-12-31, hire_date: 2005-12-31, monthly_salary: 3000}
  date: 2025-12-31
  basis:
    discount: 0
    salary_growth: 4%
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
    indexation: 2%
  plan:
    benefits:
      retirement: {bands: {0: 1}, unit: 200, attribution: prorata}
assertions:
  - {path: totals.pvfb, op: close_to, value: 5520.4, abs: 0.01}
  - {path: totals.dbo, op: close_to, value: 4416.32, abs: 0.01}
seals:
  - sha256: 08b080827a0f7745230e0b63a326152cc82e4bbb5b494b4f8aed8480e3a8e943
    content: c166a223a372eaabd367c1429cb402912b572b6f0c8630e836b1dd4583533f0b
    by: Etalon project
    at: 2027-01-02T18:04:00Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
