# Accord d’entreprise fictif. Le barème interprofessionnel est aussi versé en cas de décès ; à la retraite, les cadres
# reçoivent le plus favorable de ce barème et du leur.
service: completed_months
benefits:
  retirement: {bands: {0: 30%, 5: 35%, 10: 40%}, min_service: 1, attribution: ifric-2021}
  death: {bands: {0: 30%, 5: 35%, 10: 40%}, min_service: 1, attribution: prorata}
categories:
  Cadre:
    benefits:
      retirement:
        best_of:
          - {bands: {0: 30%, 5: 35%, 10: 40%}, min_service: 1}
          - {bands: {0: 35%, 5: 45%, 10: 55%}, min_service: 5, max_months: 14}
        attribution: ifric-2021
      death: {bands: {0: 30%, 5: 35%, 10: 40%}, min_service: 1, attribution: prorata}
