service: completed_months
benefits:
  retirement:
    bands: {0: 1/4, 10: 1/3}
    min_service: 8/12
    attribution: ifric-2021
