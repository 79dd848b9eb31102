corrections:
  - employee: B02
    birth_date: 1986-11-23
    reason: Date confirmée par le registre du personnel.
