benefits:
  retirement:
    steps: {2: 0.5, 5: 1, 10: 2, 20: 3, 30: 4, 35: 5, 40: 6}
    attribution: ifric-2021
