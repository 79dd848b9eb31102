id: K-ACQUISITION
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse à 60 ans un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. À la
  clôture, B a 51 ans et 11 ans d’ancienneté. A évolue comme prévu.

    Clôture de B : 0,5 × 11 × 2 000 / 1,05^9 = 7 090,70
    Ses coûts d’une année : 7 090,70 / 11 × 1,05 + 7 090,70 × 0,05 = 1 031,37
    Nouveaux entrants, pour neuf mois : 0,75 × 1 031,37 = 773,53
    Acquisition : 7 090,70 − 773,53 = 6 317,17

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
        retirement: {bands: {0: 0.5}, attribution: prorata}
  closing:
    census:
      - {id: A, birth_date: 1969-12-31, hire_date: 2004-12-31, monthly_salary: 3000}
      - {id: B, birth_date: 1974-12-31, hire_date: 2014-12-31, monthly_salary: 2000}
    date: 2025-12-31
  movements:
    - {id: B, date: 2025-03-31, kind: acquisition}
assertions:
  - {path: employees.B.closing, op: close_to, value: 7090.7, abs: 0.01}
  - {path: totals.new_entrants, op: close_to, value: 773.53, abs: 0.01}
  - {path: employees.B.profit_or_loss, op: close_to, value: 773.53, abs: 0.01}
  - {path: totals.acquisitions, op: close_to, value: 6317.17, abs: 0.01}
  - {path: totals.unexplained, op: close_to, value: 0, abs: 0.01}
seals:
  - sha256: 1c5ebddaf7b8493cf81d413aec207e74965ee1fef189b14ac828c122a0af4b18
    content: 14d91a918b368de6adca861c62545cdeb457cab5a9cacca46001cf73e15007a9
    by: Etalon project
    at: 2027-01-02T18:04:01Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
