benefits:
  retirement:
    steps: {10: 0.5, 15: 1, 20: 1.5, 30: 2}
    attribution: ifric-2021
