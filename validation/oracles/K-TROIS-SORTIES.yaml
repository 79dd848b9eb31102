id: K-TROIS-SORTIES
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Les salaires sont constants, et les droits rattachés au prorata. Décès et démissions ont lieu en milieu d’année ;
  les deux risques étant concurrents, chacun est corrigé de la moitié de l’autre.

    Taux de décès, CIMA H : 1 − 815 120 / 825 402 = 0,0124569604
    Paiement probable au décès : 0,0124569604 × (1 − 0,08 / 2) × 6 × 500 000 = 35 876,05
    Paiement probable à la démission : 0,08 × (1 − 0,0124569604 / 2) × 2 × 500 000 = 79 501,72
    Paiement probable à la retraite : (1 − 0,0124569604) × (1 − 0,08) × 10 × 500 000 = 4 542 697,98

    Prestations attendues dans l’année : 35 876,05 + 79 501,72 + 4 542 697,98 = 4 658 075,75
    Engagement : (35 876,05 + 79 501,72) / 1,06^0,5 × 19 / 19,5 + 4 542 697,98 / 1,06 × 19 / 20 = 4 180 477,27
    Coût des services rendus : (35 876,05 + 79 501,72) × 0,5 / 19,5 + 4 542 697,98 × 1 / 20 = 230 093,30
    Coût financier, tout étant payé dans l’année : 4 658 075,75 − 4 180 477,27 − 230 093,30 = 247 505,18

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census:
    - {id: A, birth_date: 1966-12-31, hire_date: 2006-12-31, monthly_salary: 500000}
  date: 2025-12-31
  basis:
    discount: 6%
    salary_growth: 0
    turnover: 8%
    mortality: cima-h
    retirement_age: 60
    charges: 0
  plan:
    benefits:
      retirement: {steps: {0: 10}, attribution: prorata}
      death: {steps: {0: 6}, attribution: prorata}
      withdrawal: {steps: {0: 2}, attribution: prorata}
assertions:
  - {path: totals.expected_payments, op: close_to, value: 4658075.75, abs: 0.01}
  - {path: totals.dbo, op: close_to, value: 4180477.27, abs: 0.01}
  - {path: totals.service_cost, op: close_to, value: 230093.3, abs: 0.01}
  - {path: totals.interest_cost, op: close_to, value: 247505.18, abs: 0.01}
seals:
  - sha256: 3e61567e4030fd597c0105e0a8732a6b7d9a3630b53854ad0d2b54a7662aae97
    content: c91185cb696f18b47ea14ccbe6186c07642e6e0f71775738037f9340e46eab3f
    by: Etalon project
    at: 2027-01-02T08:36:42Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
