# Maroc, clôture 2025. Hypothèses d’illustration : elles ne valent pas recommandation.
discount: 3.8%
salary_growth: 3%
turnover: {by_age: {18: 7%, 30: 4%, 40: 2%, 50: 0}}
mortality: {M: td-88-90, F: tv-88-90}
retirement_age: 60
charges: {by_salary: {0: 39.8%, 72000: 30.8%, 144000: 22.8%}}
indexation: 0
