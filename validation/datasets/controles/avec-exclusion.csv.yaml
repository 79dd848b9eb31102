exclude:
  - employee: B02
    reason: Stagiaire, hors du champ du régime.
