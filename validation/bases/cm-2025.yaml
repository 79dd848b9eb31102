# Cameroun, clôture 2025, sur une courbe de taux fictive. Hypothèses d’illustration : elles ne valent pas
# recommandation.
discount: {curve: tables/courbe-2025.csv}
salary_growth: 3%
turnover: {by_service: {0: 10%, 2: 6%, 5: 3%, 15: 1%}}
mortality: cima-f
retirement_age: 60
charges: 8%
