# Base des scénarios de contrôle, où seules les données importent.
discount: 6%
salary_growth: 3%
turnover: 2%
mortality: {M: cima-h, F: cima-f}
retirement_age: 60
charges: 0
