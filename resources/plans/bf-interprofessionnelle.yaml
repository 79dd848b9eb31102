service: completed_months
benefits:
  retirement:
    bands: {0: 25%, 5: 30%, 10: 40%}
    attribution: ifric-2021
