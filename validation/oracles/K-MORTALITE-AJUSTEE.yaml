id: K-MORTALITE-AJUSTEE
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. À 58 et 59 ans,
  le décalage fait lire les taux de 56 ans (0,009) et de 57 ans (0,010).

    Survie à 60 ans : (1 − 0,8 × 0,009) × (1 − 0,8 × 0,01) = 0,9848576
    Engagement : 0,9848576 × 0,5 × 20 × 500 000 / 1,06^2 × 18 / 20 = 3 944 338,91

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1967-12-31, hire_date: 2007-12-31, monthly_salary: 500000}
  date: 2025-12-31
  basis:
    discount: 6%
    salary_growth: 0
    turnover: 0
    mortality: {table: tables/mortalite-oracle.csv, shift: -2, scale: 0.8}
    retirement_age: 60
    charges: 0
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: totals.dbo, op: close_to, value: 3944338.91, abs: 0.01}
seals:
  - sha256: 6bf99d7cc041cc45e69568bbf12948da36101d816c97e784fdb33c8ee270302b
    content: ee40be7661027f6fe052065695d2fa505561ed54c49fa721649a71ddfc4fbcbc
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
