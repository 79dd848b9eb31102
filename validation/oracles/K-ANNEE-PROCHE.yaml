id: K-ANNEE-PROCHE
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Tous deux partent dans 5 ans. A a 4,75 ans d’ancienneté : ses 9,75 ans compteront pour 10, et il suffit pour cela de
  9,5 ans. Ceux de B compteront pour 9.

    Engagement de A : 3 × 3 000 × 4,75 / 9,5 = 4 500
    Engagement de B : 0

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1970-12-31, hire_date: 2021-03-31, monthly_salary: 3000}
    - {id: B, birth_date: 1970-12-31, hire_date: 2021-09-30, monthly_salary: 3000}
  date: 2025-12-31
  basis:
    discount: 0
    salary_growth: 0
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
  plan:
    service: nearest_years
    benefits:
      retirement: {steps: {10: 3}, attribution: first-years}
assertions:
  - {path: employees.A.dbo, op: close_to, value: 4500, abs: 0.01}
  - {path: employees.B.dbo, op: close_to, value: 0, abs: 0.01}
seals:
  - sha256: d9b0e6e5cb72aae10d0c9739940107944391dbf1cc779a909076a9dd74053d6d
    content: 3a27e3e1a3e22bb5c634a3d6f5d1c2ffb59ea8f49f65897ff88cd00d6a0f8f5f
    by: Etalon project
    at: 2027-01-02T18:03:59Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
