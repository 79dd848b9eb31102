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
