corrections:
  - employee: "001"
    monthly_salary: 500000
    reason: Un zéro manquait au salaire ; montant confirmé par le bulletin de décembre.
exclude:
  - employee: "002"
    reason: Stagiaire, hors du champ du régime.
