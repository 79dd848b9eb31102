# Filiale française, clôture 2025. Hypothèses d’illustration : elles ne valent pas recommandation.
discount: 3.6%
salary_growth: 2.5%
turnover: {by_age: {18: 12%, 30: 8%, 40: 4%, 50: 1%, 56: 0}}
mortality: {M: th-00-02, F: tf-00-02}
retirement_age: 64
charges: 42%
categories:
  Cadre: {retirement_age: 65, charges: 47%}
