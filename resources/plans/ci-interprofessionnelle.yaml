service: completed_months
benefits:
  retirement:
    bands: {0: 30%, 5: 35%, 10: 40%}
    min_service: 1
    attribution: ifric-2021
