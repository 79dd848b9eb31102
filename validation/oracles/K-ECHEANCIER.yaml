id: K-ECHEANCIER
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Un paiement
  fait le dernier jour d’une année appartient à cette année.

    Première année, A : 0,5 × 20 × 400 000 × 1,03 = 4 120 000
    Deuxième année : 0
    Troisième année, B : 0,5 × 12 × 600 000 × 1,03^3 = 3 933 817,20

    Engagement de A : 4 120 000 / 1,06 × 19 / 20 = 3 692 452,83
    Engagement de B : 3 933 817,20 / 1,06^3 × 9 / 12 = 2 477 181,58
    Duration : (1 × 3 692 452,83 + 3 × 2 477 181,58) / (3 692 452,83 + 2 477 181,58) = 1,8030237829

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1966-12-31, hire_date: 2006-12-31, monthly_salary: 400000}
    - {id: B, birth_date: 1968-12-31, hire_date: 2016-12-31, monthly_salary: 600000}
  date: 2025-12-31
  basis:
    discount: 6%
    salary_growth: 3%
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: cash_flows.length, op: equals, value: 3}
  - {path: cash_flows.0, op: close_to, value: 4120000, abs: 0.01}
  - {path: cash_flows.1, op: close_to, value: 0, abs: 0.01}
  - {path: cash_flows.2, op: close_to, value: 3933817.2, abs: 0.01}
  - {path: totals.expected_payments, op: close_to, value: 4120000, abs: 0.01}
  - {path: totals.duration, op: close_to, value: 1.8030238, abs: 0.000001}
seals:
  - sha256: 268001a7388f3e519bc2430a18003133cefba69c389ab082458629514b4f666f
    content: 8ae48443379df22f8ff2eb850cb74a5434662c01b4f2750ed63a6b42ba059244
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
