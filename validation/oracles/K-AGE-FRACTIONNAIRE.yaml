id: K-AGE-FRACTIONNAIRE
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté.

    Âge : 58 ans et 3 mois au 15 décembre, puis 16 jours d’un mois qui en compte 31 ; fraction d’année (3 + 16 /
        31) / 12 = 0,2930107527
    Soit 58 + 0,2930107527 = 58,29301075
    Ancienneté : 20 + 9 / 12 = 20,75
    Durée à courir : 60 − 58,29301075 = 1,7069892473

  Entre deux âges entiers, le nombre de survivants, comme celui des présents, décroît linéairement.

    Survie, CIMA F : 895 757 / (907 329 − 0,2930107527 × (907 329 − 901 760)) = 0,9890247835
    Maintien dans l’entreprise : 0,96^2 / (1 − 0,2930107527 × 0,04) = 0,9325296486
    Engagement : 0,9890247835 × 0,9325296486 × 0,5 × 20,75 × 600 000 × (1,03 / 1,06)^1,7069892473 = 5 466 701,28

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1967-09-15, hire_date: 2005-03-31, monthly_salary: 600000}
  date: 2025-12-31
  basis:
    discount: 6%
    salary_growth: 3%
    turnover: 4%
    mortality: cima-f
    retirement_age: 60
    charges: 0
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: employees.A.age, op: close_to, value: 58.2930108, abs: 0.000001}
  - {path: employees.A.service, op: close_to, value: 20.75, abs: 0.000001}
  - {path: totals.dbo, op: close_to, value: 5466701.28, abs: 0.01}
seals:
  - sha256: 8ea7c1faee10dcd402e7ea0998bfc5bbd4aac326a9287f5f70d0507d6236a432
    content: f8165457e719ebc29dfb9f34c154559e9a1b5475c4b4fe6d0509e62010b30149
    by: Etalon project
    at: 2027-01-02T08:35:38Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
