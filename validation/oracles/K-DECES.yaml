id: K-DECES
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté.

    Décès à 58 ans, CIMA H : (834 933 − 825 402) / 834 933 = 0,0114152872
    Décès à 59 ans : (825 402 − 815 120) / 834 933 = 0,0123147606
    Valeur actuelle, première année : 0,0114152872 × 0,5 × 20,5 × 500 000 × (1,03 / 1,06)^0,5 = 57 669,53
    Valeur actuelle, seconde année : 0,0123147606 × 0,5 × 21,5 × 500 000 × (1,03 / 1,06)^1,5 = 63 401,78
    Valeur actuelle des prestations futures : 57 669,53 + 63 401,78 = 121 071,31
    Engagement : 57 669,53 × 20 / 20,5 + 63 401,78 × 20 / 21,5 = 115 241,36

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1967-12-31, hire_date: 2005-12-31, monthly_salary: 500000}
  date: 2025-12-31
  basis:
    discount: 6%
    salary_growth: 3%
    turnover: 0
    mortality: cima-h
    retirement_age: 60
    charges: 0
  plan:
    benefits:
      death: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: totals.pvfb, op: close_to, value: 121071.31, abs: 0.01}
  - {path: totals.dbo, op: close_to, value: 115241.36, abs: 0.01}
seals:
  - sha256: 2b50b6b257807cd2f00756615f5d10cf5ae0d6558f1bb14e799705fc95218309
    content: 39ad97348976ee4ef44db46c73bfa5059211efb9793a29c5959da2d405a13116
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
