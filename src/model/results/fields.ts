/**
 * Every field and group of figures that a result holds, declared once. Types, names, formats, columns and subtotals derive from
 * these tables, in their order.
 */
import type { Text } from '../text.ts'

export type Unit = 'amount' | 'count' | 'years' | 'rate' | 'factor'

interface Declared {
  name: Text
  /** The version that added it, for all that 0.1.0 lacked. A golden or an archive made without it is not compared on it. */
  since?: string
}

export interface ResultField extends Declared {
  unit: Unit
  /** Employees and totals both have it, unless it says otherwise. */
  only?: 'employees' | 'totals'
  /** Screens and reports leave it out where it is 0 throughout. */
  rare?: true
}

export interface WaterfallField extends ResultField {
  /** The `move` lines are signed, so that `opening` plus these is `closing`. An `aside` is no line of that sum. */
  role?: 'balance' | 'move' | 'aside'
  /** IAS 19 §120. */
  subtotal?: 'profit_or_loss' | 'remeasurements'
  /** For someone who changes entity, the one to which the line is booked. */
  side?: 'opening' | 'closing'
}

export interface FigureGroup extends Declared {
  /** What it holds: the pipeline's fields, those fields under each of the user's names, a list, or keys of its own. */
  holds: 'fields' | 'named' | 'list' | 'keys'
  /** For a group whose figures all have one unit, whatever their keys. */
  unit?: Unit
}

const age = { name: { fr: 'Âge', en: 'Age' }, unit: 'years', only: 'employees' } as const

export const valuationFields = {
  headcount: { name: { fr: 'Effectif', en: 'Headcount' }, unit: 'count', only: 'totals' },
  payroll: { name: { fr: 'Masse salariale', en: 'Payroll' }, unit: 'amount', only: 'totals' },
  age,
  service: { name: { fr: 'Ancienneté', en: 'Service' }, unit: 'years', only: 'employees' },
  pvfb: { name: { fr: 'Valeur actuelle des prestations futures', en: 'Present value of future benefits' }, unit: 'amount' },
  dbo: { name: { fr: 'Engagement (DBO)', en: 'Obligation (DBO)' }, unit: 'amount' },
  service_cost: { name: { fr: 'Coût des services rendus', en: 'Service cost' }, unit: 'amount' },
  interest_cost: { name: { fr: 'Coût financier', en: 'Interest cost' }, unit: 'amount' },
  expected_payments: { name: { fr: 'Prestations attendues', en: 'Expected payments' }, unit: 'amount' },
  duration: { name: { fr: 'Duration', en: 'Duration' }, unit: 'years' },
} as const satisfies Record<string, ResultField>

const balance = { unit: 'amount', role: 'balance' } as const
const move = { unit: 'amount', role: 'move' } as const
const cost = { ...move, subtotal: 'profit_or_loss' } as const
const remeasurement = { ...move, subtotal: 'remeasurements' } as const
const aside = { unit: 'amount', role: 'aside' } as const

const event = { rare: true, since: '0.2.0' } as const
const ofAssets = { unit: 'amount', only: 'totals', since: '0.2.0' } as const

/** One that is `only: 'totals'` may be absent from a result. */
export const waterfallFields = {
  age,
  opening: { name: { fr: 'Engagement à l’ouverture', en: 'Opening obligation' }, ...balance, side: 'opening' },
  method_change: { name: { fr: 'Changement de méthode', en: 'Change of method' }, ...move, ...event, side: 'opening' },
  service_cost: { name: valuationFields.service_cost.name, ...cost, side: 'opening' },
  interest_cost: { name: valuationFields.interest_cost.name, ...cost, side: 'opening' },
  benefits_paid: { name: { fr: 'Prestations payées', en: 'Benefits paid' }, ...move, side: 'opening' },
  experience_stayers: {
    name: { fr: 'Écarts d’expérience (présents)', en: 'Experience (stayers)' },
    ...remeasurement,
    side: 'opening',
  },
  experience_leavers: {
    name: { fr: 'Écarts d’expérience (sortants)', en: 'Experience (leavers)' },
    ...remeasurement,
    side: 'opening',
  },
  curtailments: { name: { fr: 'Réductions de régime', en: 'Curtailments' }, ...cost, ...event, side: 'opening' },
  disposals: { name: { fr: 'Cessions d’activité', en: 'Disposals' }, ...move, ...event, side: 'opening' },
  transfers_out: { name: { fr: 'Transferts sortants', en: 'Transfers out' }, ...move, side: 'opening' },
  transfers_in: { name: { fr: 'Transferts entrants', en: 'Transfers in' }, ...move, side: 'closing' },
  acquisitions: { name: { fr: 'Acquisitions d’activité', en: 'Acquisitions' }, ...move, ...event, side: 'closing' },
  new_entrants: { name: { fr: 'Nouveaux entrants', en: 'New entrants' }, ...cost, side: 'closing' },
  demographic: { name: { fr: 'Hypothèses démographiques', en: 'Demographic assumptions' }, ...remeasurement, side: 'closing' },
  financial: { name: { fr: 'Hypothèses financières', en: 'Financial assumptions' }, ...remeasurement, side: 'closing' },
  past_service_cost: { name: { fr: 'Coût des services passés', en: 'Past service cost' }, ...cost, side: 'closing' },
  closing: { name: { fr: 'Engagement à la clôture', en: 'Closing obligation' }, ...balance, side: 'closing' },
  unexplained: { name: { fr: 'Écart de bouclage', en: 'Unexplained' }, ...aside },
  profit_or_loss: { name: { fr: 'Charge de l’exercice', en: 'Profit or loss' }, ...aside },
  remeasurements: { name: { fr: 'Écarts actuariels', en: 'Remeasurements' }, ...aside },
  paid_outside_plan: { name: { fr: 'Versements hors régime', en: 'Paid outside the plan' }, ...aside, ...event, side: 'opening' },
  assets_opening: { name: { fr: 'Actifs du régime à l’ouverture', en: 'Opening plan assets' }, ...ofAssets },
  interest_income: { name: { fr: 'Produit d’intérêts', en: 'Interest income' }, ...ofAssets },
  contributions: { name: { fr: 'Cotisations versées', en: 'Contributions' }, ...ofAssets },
  paid_from_assets: { name: { fr: 'Prestations payées par le fonds', en: 'Benefits paid from assets' }, ...ofAssets },
  return_on_assets: { name: { fr: 'Rendement des actifs, hors intérêts', en: 'Return on assets, less interest' }, ...ofAssets },
  assets_closing: { name: { fr: 'Actifs du régime à la clôture', en: 'Closing plan assets' }, ...ofAssets },
  net_opening: { name: { fr: 'Passif net à l’ouverture', en: 'Opening net liability' }, ...ofAssets },
  net_closing: { name: { fr: 'Passif net à la clôture', en: 'Closing net liability' }, ...ofAssets },
} as const satisfies Record<string, WaterfallField>

/** Under a waterfall's `experience`, for those in the opening photo. Raises are those of the people who keep their service. */
export const experienceFields = {
  headcount: valuationFields.headcount,
  expected_deaths: { name: { fr: 'Décès attendus', en: 'Expected deaths' }, unit: 'factor' },
  deaths: { name: { fr: 'Décès', en: 'Deaths' }, unit: 'count' },
  expected_departures: { name: { fr: 'Départs attendus', en: 'Expected departures' }, unit: 'factor' },
  departures: { name: { fr: 'Départs', en: 'Departures' }, unit: 'count' },
  expected_retirements: { name: { fr: 'Retraites attendues', en: 'Expected retirements' }, unit: 'factor' },
  retirements: { name: { fr: 'Retraites', en: 'Retirements' }, unit: 'count' },
  expected_raise: { name: { fr: 'Augmentation attendue', en: 'Expected raise' }, unit: 'rate' },
  raise: { name: { fr: 'Augmentation', en: 'Raise' }, unit: 'rate' },
} as const satisfies Record<string, ResultField>

/** The undiscounted payments of the years from `from` up to `to`, counted from 0 (IAS 19 §147(c)). */
export const maturityBands = {
  year_1: { name: { fr: 'À un an au plus', en: 'Within one year' }, from: 0, to: 1 },
  years_2_to_5: { name: { fr: 'De la 2e à la 5e année', en: 'Years 2 to 5' }, from: 1, to: 5 },
  years_6_to_10: { name: { fr: 'De la 6e à la 10e année', en: 'Years 6 to 10' }, from: 5, to: 10 },
  later: { name: { fr: 'Au-delà de 10 ans', en: 'Beyond 10 years' }, from: 10, to: Infinity },
} as const

const totals = { name: { fr: 'Total', en: 'Total' }, holds: 'fields' } as const
const entities = { name: { fr: 'Entités', en: 'Entities' }, holds: 'named' } as const
const periods = { name: { fr: 'Période', en: 'Period' }, holds: 'list', unit: 'count' } as const

export const valuationGroups = {
  totals,
  entities,
  categories: { name: { fr: 'Catégories', en: 'Categories' }, holds: 'named', since: '0.2.0' },
  cash_flows: { name: { fr: 'Flux de prestations', en: 'Cash flows' }, holds: 'list' },
  sensitivities: { name: { fr: 'Sensibilités', en: 'Sensitivities' }, holds: 'keys' },
} as const satisfies Record<string, FigureGroup>

export const trajectoiresGroups = { periods } as const satisfies Record<string, FigureGroup>

export const waterfallGroups = {
  totals,
  entities,
  periods,
  classification: { name: { fr: 'Classement', en: 'Classification' }, holds: 'keys', since: '0.2.0' },
  experience: { name: { fr: 'Expérience', en: 'Experience' }, holds: 'keys', since: '0.2.0' },
  outlook: { name: { fr: 'Exercice suivant', en: 'Next year' }, holds: 'keys', since: '0.2.0' },
  maturities: {
    name: { fr: 'Échéancier des prestations', en: 'Payments by maturity' },
    holds: 'keys',
    unit: 'amount',
    since: '0.2.0',
  },
  sensitivities: valuationGroups.sensitivities,
} as const satisfies Record<string, FigureGroup>

/** A key means the same thing in every pipeline that has it. */
export const resultFields = { ...valuationFields, ...waterfallFields, ...experienceFields }
export const figureGroups: Record<string, FigureGroup> = { ...valuationGroups, ...trajectoiresGroups, ...waterfallGroups }

export const groupsHolding = (holds: FigureGroup['holds']): string[] =>
  Object.keys(figureGroups).filter((group) => figureGroups[group].holds === holds)

export type FigureName = keyof typeof resultFields

/** The keys of a table whose entries have all that `Shape` says. */
export type Where<Table, Shape> = { [Key in keyof Table]: Table[Key] extends Shape ? Key : never }[keyof Table]

export function keysWhere<Table extends Record<string, object>, const Shape extends object>(
  table: Table,
  shape: Shape,
): Where<Table, Shape>[] {
  const fits = (entry: object): boolean => Object.entries(shape).every(([key, value]) => Reflect.get(entry, key) === value)
  return Object.keys(table).filter((key) => fits(table[key])) as Where<Table, Shape>[]
}

/** The unit of the figure at a path of a result, or in a column of that name. */
export function unitAt(path: string[]): Unit {
  const fields: Record<string, ResultField | undefined> = resultFields
  // A sensitivity's size is a rate or a number of years.
  if (path[0] === 'sensitivities' && path[2] === 'size') return 'factor'
  return figureGroups[path[0]]?.unit ?? fields[path.at(-1)!]?.unit ?? 'amount'
}

export const namesOf = <Key extends string>(table: Record<Key, Declared>): Record<Key, Text> =>
  Object.fromEntries(Object.entries<Declared>(table).map(([key, { name }]) => [key, name])) as Record<Key, Text>
