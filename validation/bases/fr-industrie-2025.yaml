# France, industrie, clôture 2025. Hypothèses d’illustration : elles ne valent pas recommandation.
discount: 3.6%
salary_growth: {by_year: {2026: 3%, 2028: 2.3%}}
turnover: {by_age: {18: 9%, 30: 5%, 40: 2.5%, 50: 0.5%, 56: 0}}
mortality: {M: th-00-02, F: tf-00-02}
retirement_age: {by_birth_year: {1964: 63, 1965: 63.25, 1966: 63.5, 1967: 63.75, 1968: 64}}
charges: 42%
indexation: 2%
categories:
  Cadre: {retirement_age: 65, charges: 47%}
