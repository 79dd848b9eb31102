# Inde, clôture 2025. Hypothèses d’illustration : elles ne valent pas recommandation.
# Une table française tient lieu de table indienne, qu’Etalon n’intègre pas.
discount: 6.8%
salary_growth: {by_service: {0: 9%, 5: 7%}}
turnover: {by_service: {0: 15%, 5: 7%, 10: 3%}}
mortality: {M: th-00-02, F: tf-00-02}
retirement_age: 58
charges: 0
indexation: 0
projection: anniversaries
raises: end
