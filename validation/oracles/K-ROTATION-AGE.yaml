id: K-ROTATION-AGE
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Le salarié
  passe trois années à 4 % (47 à 49 ans), cinq à 1 % (50 à 54 ans) et cinq sans rotation.

    Présence à 60 ans : 0,96^3 × 0,99^5 = 0,8413751328
    Engagement : 0,8413751328 × 0,5 × 25 × 400 000 × 1,03^13 / 1,06^13 × 12 / 25 = 1 390 300,20

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1978-12-31, hire_date: 2013-12-31, monthly_salary: 400000}
  date: 2025-12-31
  basis:
    discount: 6%
    salary_growth: 3%
    turnover: {by_age: {18: 8%, 45: 4%, 50: 1%, 55: 0}}
    mortality: none
    retirement_age: 60
    charges: 0
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: totals.dbo, op: close_to, value: 1390300.2, abs: 0.01}
seals:
  - sha256: b3555b9699db8fd11666242604eae0e688f7b3514ee40e781afe8c37f5e06e8f
    content: 455dee24f3199d423bba9c602f5e1a4203d23cdcb5d2744a4a68dc4cc29b2be8
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
