# Accord fictif : le plus favorable du barème de la métallurgie et d’un barème d’entreprise.
part_time: career
benefits:
  retirement:
    best_of: [fr-metallurgie, {bands: {0: 0.1, 10: 0.15}, min_service: 5, max_months: 5}]
    attribution: ifric-2021
