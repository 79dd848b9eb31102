/**
 * Every field and group of figures that a result holds, declared once. Types, names, formats, columns and subtotals derive from
 * these tables, in their order.
 */
import type { Text } from '../text.ts'

export type Unit = 'amount' | 'count' | 'years'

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

/** One that is `only: 'totals'` may be absent from a result. */
export const waterfallFields = {
  age,
  opening: { name: { fr: 'Engagement à l’ouverture', en: 'Opening obligation' }, ...balance, side: 'opening' },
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
  transfers_out: { name: { fr: 'Transferts sortants', en: 'Transfers out' }, ...move, side: 'opening' },
  transfers_in: { name: { fr: 'Transferts entrants', en: 'Transfers in' }, ...move, side: 'closing' },
  new_entrants: { name: { fr: 'Nouveaux entrants', en: 'New entrants' }, ...cost, side: 'closing' },
  demographic: { name: { fr: 'Hypothèses démographiques', en: 'Demographic assumptions' }, ...remeasurement, side: 'closing' },
  financial: { name: { fr: 'Hypothèses financières', en: 'Financial assumptions' }, ...remeasurement, side: 'closing' },
  past_service_cost: { name: { fr: 'Coût des services passés', en: 'Past service cost' }, ...cost, side: 'closing' },
  closing: { name: { fr: 'Engagement à la clôture', en: 'Closing obligation' }, ...balance, side: 'closing' },
  unexplained: { name: { fr: 'Écart de bouclage', en: 'Unexplained' }, ...aside },
  profit_or_loss: { name: { fr: 'Charge de l’exercice', en: 'Profit or loss' }, ...aside },
  remeasurements: { name: { fr: 'Écarts actuariels', en: 'Remeasurements' }, ...aside },
} as const satisfies Record<string, WaterfallField>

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

export const waterfallGroups = { totals, entities, periods } as const satisfies Record<string, FigureGroup>

/** A key means the same thing in every pipeline that has it. */
export const resultFields = { ...valuationFields, ...waterfallFields }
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
  return figureGroups[path[0]]?.unit ?? fields[path.at(-1)!]?.unit ?? 'amount'
}

export const namesOf = <Key extends string>(table: Record<Key, Declared>): Record<Key, Text> =>
  Object.fromEntries(Object.entries<Declared>(table).map(([key, { name }]) => [key, name])) as Record<Key, Text>
