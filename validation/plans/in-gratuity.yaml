# Gratuity d’illustration : 15/26 de mois par année, dans la limite de 2 000 000 de roupies.
# Elle est due dès 5 ans d’ancienneté arrondie, et sans condition au décès.
service: nearest_years
benefits:
  retirement: {bands: {0: 15/26}, min_service: 5, max_amount: 2000000, attribution: first-years}
  death: {bands: {0: 15/26}, max_amount: 2000000, attribution: first-years}
  withdrawal: {bands: {0: 15/26}, min_service: 5, max_amount: 2000000, attribution: first-years}
