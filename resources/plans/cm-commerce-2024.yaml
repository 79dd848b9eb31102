benefits:
  retirement:
    bands: {0: 45%, 5: 50%, 10: 65%, 15: 70%, 20: 80%}
    min_service: 1
    attribution: ifric-2021
