# Filiale malienne, clôture 2023. Hypothèses d’illustration : elles ne valent pas recommandation.
discount: 7%
salary_growth: 3%
turnover: {by_service: {0: 8%, 3: 4%, 10: 1.5%}}
mortality: {M: cima-h, F: cima-f}
retirement_age: 60
charges: 10%
