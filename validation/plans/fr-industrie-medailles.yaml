# Accord fictif : 500 € à 20 ans d’ancienneté, 750 € à 30 ans, 1 000 € à 35 ans et 1 500 € à 40 ans.
awards:
  at: {20: 1, 30: 1.5, 35: 2, 40: 3}
  unit: 500
