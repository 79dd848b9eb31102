# Filiale ivoirienne, clôture 2025. Hypothèses d’illustration : elles ne valent pas recommandation.
discount: 6.25%
salary_growth: {by_age: {18: 4%, 35: 3%, 50: 2%}}
turnover: {by_age: {18: 6%, 30: 3.5%, 40: 1.5%, 50: 0.5%, 55: 0}}
mortality: {M: cima-h, F: cima-f}
retirement_age: 60
charges: 12%
