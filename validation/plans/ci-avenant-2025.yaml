# Avenant fictif de la filiale ivoirienne, signé en 2025 : le barème interprofessionnel, porté à 50 % au-delà de vingt
# ans d’ancienneté.
service: completed_months
benefits:
  retirement: {bands: {0: 30%, 5: 35%, 10: 40%, 20: 50%}, min_service: 1, attribution: ifric-2021}
