id: K-RETRAITEMENTS
origin: model-derived
source: >-
  Cas construit pour ce corpus. Chiffres dérivés par un modèle d’IA à partir de la méthode, sans recours au moteur.
derivation: |
  Le régime verse un demi-mois de salaire par année de service, rattaché au prorata de l’ancienneté. Le salarié 002
  est exclu et le salarié 003 est sorti avant la clôture. Reste le salarié 001, dont le salaire est corrigé de
  50 000 en 500 000. Chacune des trois lignes laisse une anomalie non bloquante.

    Engagement : 0,5 × 20 × 500 000 × 1,03^5 / 1,06^5 × 15 / 20 = 3 248 538,85

  Les calculs s’enchaînent sans arrondi ; seul l’affichage est arrondi.
pipeline: dbo
inputs:
  census: datasets/controles/oracle-retraitements.csv
  date: 2025-12-31
  basis:
    discount: 6%
    salary_growth: 3%
    turnover: 0
    mortality: none
    retirement_age: 60
    charges: 0
  plan:
    benefits:
      retirement: {bands: {0: 0.5}, attribution: prorata}
assertions:
  - {path: totals.headcount, op: equals, value: 1}
  - {path: totals.dbo, op: close_to, value: 3248538.85, abs: 0.01}
  - {path: anomalies.length, op: equals, value: 3}
seals:
  - sha256: 4e5ca0bff9865fc4a74186fcfbfd506b599d4108926610d3471f43a417661c12
    content: 317250a0cc5e82f70be4abd9b7482ee6a647c788e3ee247e73ebc36793ceb371
    by: Etalon project
    at: 2027-01-02T08:35:39Z
    reason: Calcul dérivé par un modèle d’IA, sans recours au moteur.
