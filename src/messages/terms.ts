/** The names of things, as an actuary would write them. Every report and screen takes them from here. */
import type { Severity } from '../model/results/anomaly.ts'
import { ONLY_ENTITY, type Field, type movementKinds } from '../model/datasets/dataset.ts'
import type { SealState, Status } from '../model/results/outcome.ts'
import { namesOf, resultFields } from '../model/results/fields.ts'
import { UNALLOCATED, type Headcounts } from '../model/results/result.ts'
import type { Operation } from '../model/corpus/expect.ts'
import type { ScenarioType } from '../model/corpus/manifest.ts'
import type { Origin } from '../model/corpus/oracle.ts'
import type { CareerEvent } from '../model/results/table.ts'
import type { Pipeline } from '../model/pipelines.ts'
import type { Occasion } from '../model/results/trace.ts'
import { basisKeys } from '../model/terms/basis.ts'
import type { Language, Text } from '../model/text.ts'

export const statusNames: Record<Status, Text> = {
  passed: { fr: 'Réussi', en: 'Passed' },
  failed: { fr: 'Échec', en: 'Failed' },
  error: { fr: 'Erreur', en: 'Error' },
  'not attempted': { fr: 'Non traité', en: 'Not attempted' },
}

export const typeMeanings: Record<ScenarioType, Text> = {
  green: { fr: 'fige un résultat', en: 'freezes an output' },
  red: { fr: 'doit être refusé', en: 'must be refused' },
  kill: { fr: 'confronte à un oracle', en: 'checks against an oracle' },
}

export const originNames: Record<Origin, Text> = {
  published: { fr: 'publié', en: 'published' },
  'model-derived': { fr: 'dérivé par un modèle', en: 'model-derived' },
  user: { fr: 'établi par l’utilisateur', en: 'worked by the user' },
}

export const sealNames: Record<SealState, Text> = {
  intact: { fr: 'Sceau intact', en: 'Seal intact' },
  unsealed: { fr: 'Non scellé', en: 'Not sealed' },
  broken: { fr: 'Sceau rompu', en: 'Seal broken' },
}

export const severityNames: Record<Severity, Text> = {
  blocking: { fr: 'Bloquante', en: 'Blocking' },
  warning: { fr: 'Avertissement', en: 'Warning' },
  acknowledged: { fr: 'Justifiée', en: 'Acknowledged' },
}

export const pipelineNames: Record<Pipeline, Text> = {
  dbo: { fr: 'Évaluation de l’engagement', en: 'Valuation' },
  trajectoires: { fr: 'Trajectoires', en: 'Trajectories' },
  waterfall: { fr: 'Variation de l’engagement', en: 'Waterfall' },
}

export const causeNames: Record<Occasion, Text> = {
  retirement: { fr: 'Retraite', en: 'Retirement' },
  death: { fr: 'Décès', en: 'Death' },
  withdrawal: { fr: 'Départ avant la retraite', en: 'Withdrawal' },
  dismissal: { fr: 'Licenciement', en: 'Dismissal' },
  award: { fr: 'Médaille du travail', en: 'Long-service award' },
}

/** The `name` of each key or option of a table. */
export function namesIn<K extends string>(table: Record<K, { name: Text }>): Record<K, Text> {
  return Object.fromEntries(Object.entries<{ name: Text }>(table).map(([key, { name }]) => [key, name])) as Record<K, Text>
}

export const assumptionNames = namesIn(basisKeys)

export const fieldNames: Record<Field, Text> = {
  id: { fr: 'Matricule', en: 'Employee id' },
  entity: { fr: 'Entité', en: 'Entity' },
  category: { fr: 'Catégorie', en: 'Category' },
  sex: { fr: 'Sexe', en: 'Sex' },
  birth_date: { fr: 'Date de naissance', en: 'Birth date' },
  hire_date: { fr: 'Date d’embauche', en: 'Hire date' },
  service_date: { fr: 'Date d’ancienneté', en: 'Service date' },
  exit_date: { fr: 'Date de sortie', en: 'Exit date' },
  monthly_salary: { fr: 'Salaire mensuel', en: 'Monthly salary' },
  annual_salary: { fr: 'Salaire annuel', en: 'Annual salary' },
  activity_rate: { fr: 'Taux d’activité', en: 'Activity rate' },
  career_activity_rate: { fr: 'Taux d’activité moyen', en: 'Career activity rate' },
  retirement_age: assumptionNames.retirement_age,
  retirement_date: { fr: 'Date de départ à la retraite', en: 'Retirement date' },
  date: { fr: 'Date', en: 'Date' },
  kind: { fr: 'Nature du mouvement', en: 'Kind of movement' },
  paid: { fr: 'Indemnité versée', en: 'Amount paid' },
  charges_paid: { fr: 'Charges versées', en: 'Charges paid' },
  portable: { fr: 'Ancienneté reprise', en: 'Portable service' },
  new_id: { fr: 'Nouveau matricule', en: 'New id' },
  age: resultFields.age.name,
  lx: { fr: 'Survivants (lx)', en: 'Survivors (lx)' },
  qx: { fr: 'Taux de décès (qx)', en: 'Death rate (qx)' },
  term: { fr: 'Maturité', en: 'Term' },
  rate: { fr: 'Taux', en: 'Rate' },
}

export const figureNames = namesOf(resultFields)

export const headcountNames: Record<keyof Headcounts, Text> = {
  opening: { fr: 'Ouverture', en: 'Opening' },
  hires: { fr: 'Entrées', en: 'Hires' },
  exits: { fr: 'Sorties', en: 'Exits' },
  transfers_in: figureNames.transfers_in,
  transfers_out: figureNames.transfers_out,
  closing: { fr: 'Clôture', en: 'Closing' },
}

export const eventNames: Record<CareerEvent['kind'], Text> = {
  hire: { fr: 'Embauche', en: 'Hire' },
  exit: { fr: 'Sortie', en: 'Exit' },
  transfer: { fr: 'Transfert', en: 'Transfer' },
  rehire: { fr: 'Réembauche', en: 'Rehire' },
}

/** Each is a word that the dataset reader knows. */
export const movementKindNames: Record<(typeof movementKinds)[number], Text> = {
  hire: eventNames.hire,
  transfer: eventNames.transfer,
  retirement: causeNames.retirement,
  death: causeNames.death,
  withdrawal: causeNames.withdrawal,
  curtailment: { fr: 'Restructuration', en: 'Curtailment' },
  disposal: { fr: 'Cession', en: 'Disposal' },
  acquisition: { fr: 'Acquisition', en: 'Acquisition' },
  award: { fr: 'Médaille du travail', en: 'Long-service award' },
}

export const operationNames: Record<Operation, Text> = {
  equals: { fr: 'égal à', en: 'equal to' },
  close_to: { fr: 'proche de', en: 'close to' },
  lt: { fr: 'inférieur à', en: 'less than' },
  lte: { fr: 'au plus', en: 'at most' },
  gt: { fr: 'supérieur à', en: 'greater than' },
  gte: { fr: 'au moins', en: 'at least' },
  between: { fr: 'entre', en: 'between' },
}

export function entityName(name: string, language: Language): string {
  if (name === ONLY_ENTITY) return { fr: 'Tout l’effectif', en: 'All employees' }[language]
  return name === UNALLOCATED ? { fr: 'Non affecté', en: 'Unallocated' }[language] : name
}

export const namedEntities = <T>(entities: Record<string, T>, language: Language): [string, T][] =>
  Object.entries(entities).map(([name, figures]) => [entityName(name, language), figures])

export const amountsIn = (currency: string): Text => ({ fr: `Montants en ${currency}`, en: `Amounts in ${currency}` })

export const byCategory: Text = { fr: 'Par catégorie', en: 'By category' }

export const categoryName = (name: string, language: Language): string =>
  name === UNALLOCATED ? { fr: 'Sans catégorie', en: 'No category' }[language] : name

/** None where one category holds everyone, and none in a result stored without them. */
export function namedCategories<T>(categories: Record<string, T> | undefined, language: Language): [string, T][] {
  const named = Object.entries(categories ?? {}).map(([name, figures]): [string, T] => [categoryName(name, language), figures])
  return named.length > 1 ? named : []
}
