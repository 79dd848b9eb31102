# Base commune aux comparaisons de barèmes et d’hypothèses. Hypothèses d’illustration : elles ne valent pas
# recommandation.
discount: 6%
salary_growth: 3%
turnover: {by_age: {18: 6%, 35: 3%, 50: 0}}
mortality: {M: cima-h, F: cima-f}
retirement_age: 60
charges: 0
