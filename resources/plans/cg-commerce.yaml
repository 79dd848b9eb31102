benefits:
  retirement:
    steps: {0: 5, 10: 7}
    attribution: ifric-2021
