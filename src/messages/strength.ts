import type { Mistake, MistakeResult } from '../model/results/strength.ts'
import type { Text } from '../model/text.ts'

export const mistakeNames: Record<Mistake, Text> = {
  age_off_by_a_year: { fr: 'Âge décalé d’un an', en: 'Age off by a year' },
  service_off_by_a_year: { fr: 'Ancienneté décalée d’un an', en: 'Service off by a year' },
  service_date_ignored: { fr: 'Date d’embauche prise pour la date d’ancienneté', en: 'Hire date taken for the service date' },
  turnover_ignored: { fr: 'Rotation ignorée', en: 'Turnover ignored' },
  mortality_ignored: { fr: 'Mortalité ignorée', en: 'Mortality ignored' },
  tables_swapped: { fr: 'Tables des hommes et des femmes interverties', en: 'Men’s and women’s tables swapped' },
  band_moved: { fr: 'Tranches et paliers décalés d’un an', en: 'Bands and steps moved by a year' },
  wrong_attribution: { fr: 'Mauvaise méthode d’attribution', en: 'Wrong attribution' },
  cap_dropped: { fr: 'Plafond oublié', en: 'Cap dropped' },
  minimum_service_dropped: { fr: 'Ancienneté minimale oubliée', en: 'Minimum service dropped' },
  charges_dropped: { fr: 'Charges patronales oubliées', en: 'Employer’s charges dropped' },
  annual_read_as_monthly: { fr: 'Salaire annuel lu comme mensuel', en: 'Annual salary read as monthly' },
  growth_ignored: { fr: 'Progression des salaires ignorée', en: 'Salary growth ignored' },
  curve_flattened: { fr: 'Courbe réduite à son premier taux', en: 'Curve flattened to its first rate' },
  retirement_off_by_a_year: { fr: 'Âge de retraite décalé d’un an', en: 'Retirement age off by a year' },
  categories_ignored: { fr: 'Catégories ignorées', en: 'Categories ignored' },
  exchange_rate_ignored: { fr: 'Taux de change ignoré', en: 'Exchange rate ignored' },
  early_exits_unpaid: { fr: 'Indemnités de décès et de départ oubliées', en: 'Death and withdrawal benefits dropped' },
  growth_flattened: {
    fr: 'Progression des salaires réduite à son premier taux',
    en: 'Salary growth flattened to its first rate',
  },
  one_retirement_age: { fr: 'Un seul âge de retraite pour tous', en: 'One retirement age for everyone' },
  charges_ceiling_dropped: { fr: 'Plafonds des charges oubliés', en: 'Ceilings on charges dropped' },
  dismissals_paid_as_resignations: { fr: 'Licenciements indemnisés comme des démissions', en: 'Dismissals paid as resignations' },
  indexation_ignored: { fr: 'Indexation des montants ignorée', en: 'Indexation of sums ignored' },
  seniority_bonus_ignored: { fr: 'Prime d’ancienneté ignorée', en: 'Seniority bonus ignored' },
  part_time_ignored: { fr: 'Temps partiel ignoré', en: 'Part time ignored' },
  money_cap_dropped: { fr: 'Plafond en montant oublié', en: 'Cap in money dropped' },
  salary_taken_for_fixed_sum: { fr: 'Salaire pris à la place du forfait', en: 'Salary taken in place of the fixed sum' },
  best_taken_for_sum: { fr: 'Meilleur barème pris pour leur somme', en: 'Best of the scales taken for their sum' },
  nearest_year_counted_down: { fr: 'Années révolues au lieu de la plus proche', en: 'Completed years in place of the nearest' },
  last_award_dropped: { fr: 'Dernière médaille oubliée', en: 'Last award dropped' },
  seniority_lost_on_transfer: { fr: 'Ancienneté perdue lors d’un transfert', en: 'Seniority lost on transfer' },
  opening_basis_kept: { fr: 'Clôture évaluée aux hypothèses d’ouverture', en: 'Closing valued on the opening basis' },
  payments_ignored: { fr: 'Prestations payées ignorées', en: 'Payments ignored' },
}

export const caughtNames: Record<MistakeResult['caught'], Text> = {
  kill: { fr: 'Détectée par un kill', en: 'Caught by a kill' },
  green: { fr: 'Détectée seulement par un green', en: 'Caught only by a green' },
  missed: { fr: 'Non détectée', en: 'Missed' },
}

export const notExercised: Text = { fr: 'aucun scénario ne met cette règle en jeu', en: 'no scenario brings this rule into play' }
