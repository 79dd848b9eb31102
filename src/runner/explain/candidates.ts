/** The changes that a search may make. They come from the table of keys, so a key that is added there is searched too. */
import { builtinLifeTable, builtinTableNames, builtinTablePairs } from '../../corpus/read/builtins.ts'
import { isMap } from '../../model/corpus/documents.ts'
import { photosOf, type Calculation } from '../../model/pipelines.ts'
import type { InputChange } from '../../model/results/explanation.ts'
import { mistakes } from '../../model/results/strength.ts'
import { basisKeys } from '../../model/terms/basis.ts'
import { attributions, benefitKeys, fitsFormula } from '../../model/terms/benefit.ts'
import type { Key } from '../../model/terms/key.ts'
import { causes, planKeys } from '../../model/terms/plan.ts'
import type { Benefit, Mortality, Valuation } from '../../model/terms/terms.ts'
import { byCodeUnit } from '../../model/text.ts'
import { parseWith } from '../../model/values/issue.ts'
import { inBenefits, inRule, inTerms, type Alteration } from '../changes.ts'
import { plant } from '../mistakes/plant.ts'

type Kind = 'basis' | 'plan'
type Keys = Record<string, unknown> & { categories?: Record<string, Record<string, unknown>> }

/** Two changes with the same `key` exclude each other. */
export interface Candidate extends InputChange {
  alter: Alteration
  /** For a number that is solved for, with the value that it has here. */
  dial?: Dial
  value?: number
}

/** A number of a basis that may take any value. */
export interface Dial {
  key: string
  /** A rate moves figures smoothly, and is solved for. Years are tried one by one. */
  isRate: boolean
  start: number
  /** True where `start` changes nothing. */
  isNeutral: boolean
  at(value: number): Candidate
}

export interface Candidates {
  changes: Candidate[]
  dials: Dial[]
}

/** Each basis or each plan of a calculation. */
function termsIn(calculation: Calculation, kind: Kind): Keys[] {
  const stated = photosOf(calculation).flatMap((photo: Valuation) => [photo, ...Object.values(photo.entities ?? {})])
  return stated.flatMap((terms) => (terms[kind] ? [terms[kind] as Keys] : []))
}

/** Every value that a key has, in the general terms and in the categories. */
function valuesOf(terms: Keys[], name: string, key: Key): unknown[] {
  const overrides = terms.flatMap(({ categories = {} }) => Object.values(categories).flatMap((own) => own[name] ?? []))
  return [...terms.map((general) => general[name] ?? key.default), ...overrides]
}

/** Changes a key in the general terms and, unless `generalOnly`, wherever a category states it. */
function inKey(kind: Kind, name: string, change: (value: unknown) => unknown, generalOnly = false): Alteration {
  return inTerms(kind, (given) => {
    const terms = given as Keys
    const changed = (own: Record<string, unknown>): object =>
      own[name] === undefined ? own : { ...own, [name]: change(own[name]) }
    const categories =
      terms.categories && Object.fromEntries(Object.entries(terms.categories).map(([each, own]) => [each, changed(own)]))
    return { ...terms, [name]: change(terms[name]), categories: generalOnly ? terms.categories : categories } as typeof given
  })
}

/** Changes each number of a value, whatever the tables that hold it. */
function eachNumber(value: unknown, change: (number: number) => number): unknown {
  if (!isMap(value)) return typeof value === 'number' ? change(value) : value
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, eachNumber(inner, change)]))
}

const numbersIn = (value: unknown): number[] =>
  typeof value === 'number' ? [value] : isMap(value) ? Object.values(value).flatMap(numbersIn) : []

/** Without the last bits that a sum leaves. */
export const tidy = (value: number): number => Number(value.toFixed(12))

/** A rate is tried below 0 only this near to ours. Falling salaries with no discounting would fit many gaps, and explain none. */
const NEGATIVE_WITHIN = 0.01

type Make = (value: number) => Partial<Candidate> & Pick<Candidate, 'to' | 'alter'>

function dialsOf(name: string, { unit, schema }: Key, bases: Keys[], values: unknown[]): Dial[] {
  const [key, isRate, numbers] = [`basis.${name}`, unit === 'rate', numbersIn(values[0])]
  // One value in the place of a table starts from the middle of it.
  const start: number | undefined = numbers[numbers.length >> 1]
  if (start === undefined || values.includes(undefined) || !(isRate || unit === 'years')) return []
  // A step is of use only if a manifest could hold it.
  const lowest = isRate && parseWith(schema, '-10%').ok ? -0.1 : 0
  const least = Math.max(lowest, Math.min(0, ...values.flatMap(numbersIn).map((ours) => tidy(ours - NEGATIVE_WITHIN))))
  const moving: Make = (shift) => {
    const move = (value: unknown): unknown => eachNumber(value, (number) => Math.max(least, tidy(number + shift)))
    return { to: move(values[0]), shift, alter: inKey('basis', name, move) }
  }
  const dialOf = (from: number, isNeutral: boolean, make: Make): Dial => {
    const dial: Dial = {
      key,
      isRate,
      start: from,
      isNeutral,
      at(wanted) {
        const value = Math.max(make === moving ? tidy(least - Math.max(...values.flatMap(numbersIn))) : least, wanted)
        return { key, kind: 'assumption', dial, value, ...make(value) }
      },
    }
    return dial
  }
  const isUniform = values.every((value) => value === start)
  const single = dialOf(start, isUniform, (value) => ({
    to: value,
    alter: inKey('basis', name, () => value),
    ...(value === 0 && { kind: 'mistake' }),
  }))
  if (isUniform) return [single]
  const shifted = dialOf(0, true, moving)
  const general = dialOf(start, false, (value) => ({
    to: value,
    generalOnly: true,
    alter: inKey('basis', name, () => value, true),
  }))
  return [shifted, single, ...(values.length > bases.length && bases.every((basis) => basis[name] === start) ? [general] : [])]
}

/** Each option of a choice; or else the key left out, which a required rate is as 0. */
function changesOf(kind: Kind, name: string, key: Key, values: unknown[]): Candidate[] {
  const setTo = (to: unknown, as: Candidate['kind']): Candidate => ({
    key: `${kind}.${name}`,
    to: to ?? null,
    kind: as,
    alter: inKey(kind, name, () => to),
  })
  const differs = (to: unknown): boolean => values.some((value) => value !== to)
  if (key.options)
    return Object.keys(key.options)
      .filter(differs)
      .map((option) => setTo(option, key.convention ? 'method' : 'mistake'))
  if (key.unit !== 'rate' || values.every((value) => value === undefined)) return []
  const nothing = kind === 'basis' ? 0 : undefined
  return differs(nothing) ? [setTo(nothing, 'mistake')] : []
}

function otherTables(): Candidate[] {
  const setTo = (to: unknown, tables: Mortality | Record<string, Mortality>): Candidate => ({
    key: 'basis.mortality',
    to,
    kind: to === 'none' ? 'mistake' : 'assumption',
    alter: inKey('basis', 'mortality', () => tables),
  })
  return [
    setTo('none', 'none'),
    ...builtinTablePairs.map(({ M, F }) => setTo({ M, F }, { M: builtinLifeTable(M)!, F: builtinLifeTable(F)! })),
    ...builtinTableNames.map((name) => setTo(name, builtinLifeTable(name)!)),
  ]
}

function benefitChanges(plans: Keys[]): Candidate[] {
  const stated = valuesOf(plans, 'benefits', planKeys.benefits).filter(isMap) as Record<string, Benefit>[]
  const benefits = stated.flatMap((byCause) => Object.values(byCause))
  // `last-years` comes first: it gives what `ifric-2021` gives, and claims less.
  const attributed = attributions
    .toReversed()
    .filter((to) => benefits.some(({ attribution }) => attribution !== to) && (to !== 'formula' || benefits.every(fitsFormula)))
    .map((to): Candidate => ({ key: 'plan.attribution', to, kind: 'method', alter: inBenefits(() => ({ attribution: to })) }))
  const leftOut = (key: string, alter: Alteration): Candidate => ({ key: `plan.${key}`, to: null, kind: 'mistake', alter })
  const limits = Object.entries<Key>(benefitKeys)
    .filter(([name]) => benefits.some((benefit) => typeof Reflect.get(benefit, name) === 'number'))
    .map(([name]) =>
      leftOut(
        name,
        inBenefits(() => ({ [name]: undefined })),
      ),
    )
  const unpaid = causes
    .filter((cause) => stated.some((byCause) => cause in byCause && Object.keys(byCause).length > 1))
    .map((cause) =>
      leftOut(
        `benefits.${cause}`,
        inRule('benefits', ({ [cause]: _unpaid, ...others }) => others),
      ),
    )
  return [...attributed, ...limits, ...unpaid]
}

/** In the order in which a bridge prices them. A mistake that one of the keys can say comes after it, and loses to it. */
export function candidatesFor(calculation: Calculation): Candidates {
  const [bases, plans] = [termsIn(calculation, 'basis'), termsIn(calculation, 'plan')]
  const keyed = (kind: Kind, table: Record<string, Key>, terms: Keys[]): Candidate[] =>
    Object.entries(table).flatMap(([name, key]) => changesOf(kind, name, key, valuesOf(terms, name, key)))
  const planted = mistakes.map((mistake): Candidate => ({
    key: `mistake.${mistake}`,
    to: null,
    kind: 'mistake',
    mistake,
    alter: plant[mistake],
  }))
  return {
    changes: [
      ...keyed('basis', basisKeys, bases),
      ...otherTables(),
      ...keyed('plan', planKeys, plans),
      ...benefitChanges(plans),
      ...planted,
    ],
    dials: Object.entries<Key>(basisKeys).flatMap(([name, key]) => dialsOf(name, key, bases, valuesOf(bases, name, key))),
  }
}

const keyOrder = [
  ...Object.keys(basisKeys).map((name) => `basis.${name}`),
  ...Object.keys(planKeys).map((name) => `plan.${name}`),
]

/** Keys of the basis, then of the plan, then mistakes. */
export function inOrder<T extends { key: string }>(changes: T[]): T[] {
  const rank = ({ key }: T): number => keyOrder.indexOf(key) + 1 || keyOrder.length + (key.startsWith('plan.') ? 1 : 2)
  return changes.toSorted((a, b) => rank(a) - rank(b) || byCodeUnit(a.key, b.key))
}

export const altered = (calculation: Calculation, changes: Candidate[]): Calculation =>
  inOrder(changes).reduce((changed, { alter }) => alter(changed), calculation)

/** Without what only the search needs, so that it crosses threads. */
export function described({ alter: _alter, dial: _dial, value: _value, ...change }: Candidate): InputChange {
  return change
}

/** The same for two candidates that make the same change. */
export const identityOf = ({ key, to, shift, generalOnly }: InputChange): string => JSON.stringify([key, to, shift, generalOnly])
