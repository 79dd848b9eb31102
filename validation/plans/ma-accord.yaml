# Accord fictif. Le salaire du fichier comprend la prime d’ancienneté actuelle.
service: completed_years
seniority_bonus: {2: 5%, 5: 10%, 12: 15%, 20: 20%, 25: 25%}
benefits:
  retirement: {steps: {5: 1, 10: 2, 15: 3, 20: 4.5, 25: 6}, attribution: ifric-2021}
