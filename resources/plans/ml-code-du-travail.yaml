benefits:
  retirement:
    bands: {0: 20%, 5: 25%, 10: 30%}
    attribution: ifric-2021
  withdrawal:
    bands: {0: 20%, 5: 25%, 10: 30%}
    min_service: 10
    attribution: ifric-2021
