id: K-EXPERIENCE
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à 60 ans un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. À la
  clôture, A a 56 ans et 21 ans d’ancienneté.

    Départs attendus : 2 × 0,1 = 0,2
    Départs : 1
    Augmentation attendue : 0,02
    Augmentation : 3 150 / 3 000 − 1 = 0,05
    Paiement probable dans 4 ans : 0,5 × 25 × 3 150 × (1,02 × 0,9)^4 = 27 963,48
    Coût des services de 2026 : 27 963,48 / 25 / 1,05^3 = 966,24
    Coût financier de 2026 : 27 963,48 × 21 / 25 / 1,05^4 × 0,05 = 966,24

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: waterfall
inputs:
  opening:
    census:
      - {id: A, birth_date: 1969-12-31, hire_date: 2004-12-31, monthly_salary: 3000}
      - {id: B, birth_date: 1974-12-31, hire_date: 2014-12-31, monthly_salary: 2000}
    date: 2024-12-31
    basis:
      discount: 5%
      salary_growth: 2%
      turnover: 10%
      mortality: none
      retirement_age: 60
      charges: 0
    plan:
      benefits:
        retirement: {bands: {0: 0.5}, attribution: prorata}
  closing:
    census:
      - {id: A, birth_date: 1969-12-31, hire_date: 2004-12-31, monthly_salary: 3150}
    date: 2025-12-31
  movements:
    - {id: B, date: 2025-06-30, kind: withdrawal}
assertions:
  - {path: experience.totals.expected_departures, op: close_to, value: 0.2, abs: 0.000001}
  - {path: experience.totals.departures, op: close_to, value: 1, abs: 0.000001}
  - {path: experience.totals.expected_raise, op: close_to, value: 0.02, abs: 0.000001}
  - {path: experience.totals.raise, op: close_to, value: 0.05, abs: 0.000001}
  - {path: maturities.years_2_to_5, op: close_to, value: 27963.48, abs: 0.01}
  - {path: outlook.service_cost, op: close_to, value: 966.24, abs: 0.01}
  - {path: outlook.interest_cost, op: close_to, value: 966.24, abs: 0.01}
  - {path: totals.unexplained, op: close_to, value: 0, abs: 0.01}
seals:
  - sha256: b6cf40d13257bc7a3f47fb79e559146476a2ebd353c9b7d6780687a1d395e3fc
    content: e5c35c2706e60bedd39b91d0677fa681358f5268f3ae3b8b57b941ce00f49c3d
    by: Etalon project
    at: 2027-01-02T18:04:02Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
