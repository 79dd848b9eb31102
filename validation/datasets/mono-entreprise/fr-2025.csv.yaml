# Ce que le fichier de paie ne dit pas de lui-même. Le fichier reçu n’est jamais modifié.
columns: {annual_salary: Assiette IFC}
values: {sex: {1: M, 2: F}}
corrections:
  - employee: S0088
    birth_date: 1979-03-28
    reason: Date par défaut du logiciel de paie, remplacée par celle du registre du personnel.
exclude:
  - employee: S0351
    reason: Stagiaire, hors du champ de la convention collective.
