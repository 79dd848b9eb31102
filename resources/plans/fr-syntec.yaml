benefits:
  retirement:
    bands: {0: 20%}
    min_service: 5
    attribution: ifric-2021
