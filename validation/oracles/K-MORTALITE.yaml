id: K-MORTALITE
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. À 60 ans,
  l’ancienneté sera de 30 ans, dont 20 sont acquis.

    Engagement sans mortalité : 0,5 × 30 × 500 000 × 1,03^10 / 1,06^10 × 20 / 30 = 3 752 179,43
    Homme, l(60) / l(50) dans CIMA H : 3 752 179,43 × 815 120 / 895 561 = 3 415 151,51
    Femme, l(60) / l(50) dans CIMA F : 3 752 179,43 × 895 757 / 942 387 = 3 566 518,84

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: H, sex: M, birth_date: 1975-12-31, hire_date: 2005-12-31, monthly_salary: 500000}
    - {id: F, sex: F, birth_date: 1975-12-31, hire_date: 2005-12-31, monthly_salary: 500000}
  date: 2025-12-31
  basis:
    discount: 6%
    salary_growth: 3%
    turnover: 0
    mortality: {M: cima-h, F: cima-f}
    retirement_age: 60
    charges: 0
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: employees.H.dbo, op: close_to, value: 3415151.51, abs: 0.01}
  - {path: employees.F.dbo, op: close_to, value: 3566518.84, abs: 0.01}
seals:
  - sha256: 1269953044afdbf0b51af3a9f95dc85da3f1417d9584d6ef573ae77308aebda3
    content: 670fee9c61e0e7cc95712bb7264b5a0d3171a11aa5db611e774fc071df0317ed
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
