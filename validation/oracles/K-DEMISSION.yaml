id: K-DEMISSION
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Les démissions ont lieu en milieu d’année et les salaires sont constants. Le barème croît sans plafond : toute la
  carrière sert à acquérir l’indemnité, et le rattachement revient au prorata.

    Démission à 9,5 ans d’ancienneté, sous le minimum : 0
    Démission à 10,5 ans : 0,9 × 0,1 × (5 × 0,2 + 5 × 0,25 + 0,5 × 0,3) × 300 000 / 1,06^1,5 × 9 / 10,5 =
        50 894,33
    Retraite à 11 ans : 0,9^2 × (5 × 0,2 + 5 × 0,25 + 1 × 0,3) × 300 000 / 1,06^2 × 9 / 11 = 451 216,06
    Engagement : 50 894,33 + 451 216,06 = 502 110,39

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1967-12-31, hire_date: 2016-12-31, monthly_salary: 300000}
  date: 2025-12-31
  basis:
    discount: 6%
    salary_growth: 0
    turnover: 10%
    mortality: none
    retirement_age: 60
    charges: 0
  plan: ml-code-du-travail
assertions:
  - {path: totals.dbo, op: close_to, value: 502110.39, abs: 0.01}
seals:
  - sha256: ac9dbb7976c9277721894f67ba396ce818fe520937b2e081992af8730e51be06
    content: 1b831faa938e463e253a43343fb45387afdbc1a38e005e34a9da4aae5839c5f2
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
