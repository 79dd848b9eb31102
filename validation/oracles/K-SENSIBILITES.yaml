id: K-SENSIBILITES
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. L’engagement
  est donc le produit des droits acquis, de la survie dans CIMA H, et d’un facteur annuel (présence × salaire /
  actualisation) élevé au nombre d’années à courir.

    Droits acquis : 0,5 × 20 × 500 000 = 5 000 000
    Scénario central : 5 000 000 × 815 120 / 843 874 × (0,95 × 1,03 / 1,06)^3 = 3 799 083,52

    Actualisation + 0,5 point : 5 000 000 × 815 120 / 843 874 × (0,95 × 1,03 / 1,065)^3 = 3 745 826,12
    Actualisation − 0,5 point : 5 000 000 × 815 120 / 843 874 × (0,95 × 1,03 / 1,055)^3 = 3 853 355,33
    Salaires + 0,5 point : 5 000 000 × 815 120 / 843 874 × (0,95 × 1,035 / 1,06)^3 = 3 854 678,99
    Salaires − 0,5 point : 5 000 000 × 815 120 / 843 874 × (0,95 × 1,025 / 1,06)^3 = 3 744 025,20
    Rotation × 1,1 : 5 000 000 × 815 120 / 843 874 × (0,945 × 1,03 / 1,06)^3 = 3 739 413,15
    Rotation × 0,9 : 5 000 000 × 815 120 / 843 874 × (0,955 × 1,03 / 1,06)^3 = 3 859 385,32
    Table vieillie d’un an : 5 000 000 × 804 094 / 834 933 × (0,95 × 1,03 / 1,06)^3 = 3 787 826,63
    Table rajeunie d’un an : 5 000 000 × 825 402 / 852 299 × (0,95 × 1,03 / 1,06)^3 = 3 808 977,76
    Départ à 61 ans : 5 000 000 × 804 094 / 843 874 × (0,95 × 1,03 / 1,06)^4 = 3 459 545,75
    Départ à 59 ans : 5 000 000 × 825 402 / 843 874 × (0,95 × 1,03 / 1,06)^2 = 4 167 425,50

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1968-12-31, hire_date: 2005-12-31, monthly_salary: 500000}
  date: 2025-12-31
  basis:
    discount: 6%
    salary_growth: 3%
    turnover: 5%
    mortality: cima-h
    retirement_age: 60
    charges: 0
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
  sensitivities: true
assertions:
  - {path: totals.dbo, op: close_to, value: 3799083.52, abs: 0.01}
  - {path: sensitivities.discount_up.dbo, op: close_to, value: 3745826.12, abs: 0.01}
  - {path: sensitivities.discount_down.dbo, op: close_to, value: 3853355.33, abs: 0.01}
  - {path: sensitivities.salary_up.dbo, op: close_to, value: 3854678.99, abs: 0.01}
  - {path: sensitivities.salary_down.dbo, op: close_to, value: 3744025.2, abs: 0.01}
  - {path: sensitivities.turnover_up.dbo, op: close_to, value: 3739413.15, abs: 0.01}
  - {path: sensitivities.turnover_down.dbo, op: close_to, value: 3859385.32, abs: 0.01}
  - {path: sensitivities.mortality_up.dbo, op: close_to, value: 3787826.63, abs: 0.01}
  - {path: sensitivities.mortality_down.dbo, op: close_to, value: 3808977.76, abs: 0.01}
  - {path: sensitivities.retirement_up.dbo, op: close_to, value: 3459545.75, abs: 0.01}
  - {path: sensitivities.retirement_down.dbo, op: close_to, value: 4167425.5, abs: 0.01}
seals:
  - sha256: 724b07dbbc2deed8a2cc803c911ca3bd76b8a5fc913e63c4bf4c67d52424621b
    content: b7260d7c1db8371286eae647cf879ae731e505dfe520668d3238037692885084
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
