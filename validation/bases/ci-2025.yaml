# Côte d’Ivoire, clôture 2025. Hypothèses d’illustration : elles ne valent pas recommandation.
discount: 6.25%
salary_growth: {by_age: {18: 4%, 35: 3%, 50: 2%}}
turnover: {by_age: {18: 7%, 30: 4%, 40: 2%, 50: 0.5%, 55: 0}}
mortality: {M: cima-h, F: cima-f}
retirement_age: 60
charges: 12%
