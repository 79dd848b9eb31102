/** The values that YAML files are made of. Every scalar arrives as text, so that `0012` and `12E3` stay ids. */
import * as z from 'zod/mini'
import { parseDay, UNREADABLE_DAY, type Day } from '../day.ts'
import { fold } from '../text.ts'
import { complain, type Complaint } from './issue.ts'

/** Values by age, service or term. Keys are numbers written by `String`, in no particular order. */
export type Scale = Record<string, number>

export type Scalar<T> = z.ZodMiniType<T, string>

/** A scalar whose text `read` turns into a value, or into a complaint. */
function scalar<T extends string | number | boolean>(read: (text: string) => T | Complaint): Scalar<T> {
  return z.pipe(
    z.string(),
    z.transform((raw: string, context) => {
      const text = raw.trim()
      const value = text === '' ? ({ code: 'required' } as const) : read(text)
      return typeof value === 'object' ? complain(context, value) : value
    }),
  )
}

/** A map with these keys and no other. The error message carries the keys, so that the nearest can be offered. */
export function keys<Shape extends z.core.$ZodShape>(shape: Shape): z.ZodMiniObject<Shape, z.core.$strict> {
  return z.strictObject(shape, { error: () => Object.keys(shape).join(' ') })
}

/** A check that runs only once everything inside the value is sound. */
export function rule<T>(check: (value: T, context: z.core.ParsePayload) => void): z.core.$ZodCheck<T> {
  return z.check<T>((context) => {
    if (context.issues.length === 0) check(context.value, context)
  })
}

export const notEmpty = rule<object>((value, context) => {
  if (Object.keys(value).length === 0) complain(context, { code: 'empty' })
})

export function list<T extends z.ZodMiniType>(item: T): z.ZodMiniArray<T> {
  return z.array(item).check(notEmpty)
}

export function oneOrList<T>(item: Scalar<T>): z.ZodMiniType<T[]> {
  return z.pipe(
    z.union([item, list(item)]),
    z.transform((value: T | T[]) => (Array.isArray(value) ? value : [value])),
  )
}

/** A map by entity or category. Two names that match each other would leave one of them unused. */
export function byName<T extends z.ZodMiniType>(value: T): z.ZodMiniRecord<z.ZodMiniString<string>, T> {
  return z.record(z.string(), value).check(
    rule((map: object, context) => {
      const seen = new Set<string>()
      for (const name of Object.keys(map)) {
        if (seen.has(fold(name))) complain(context, { code: 'duplicate', value: name }, name)
        seen.add(fold(name))
      }
    }),
  )
}

export const text = scalar((value) => value)

export const identifier = scalar<string>((value) =>
  /^[\p{L}\p{N}][\p{L}\p{N}._-]{0,99}$/u.test(value.normalize()) ? value.normalize() : { code: 'not_an_id', value },
)

/** Words that say nothing alone, then words that put off what follows. A long text that starts so says something all the same. */
const placeholders = [
  /^(n ?[ad]|s ?o|none|null|aucune?|neant|sans objet|not applicable|x[x ]*)?$/,
  /^(to ?do|t ?b ?[acd]|fixme|a ?(faire|completer|definir|renseigner|preciser|venir)|to (come|follow|be (done|completed|defined|filled)))( \p{L}+){0,4}$/u,
]

function isPlaceholder(value: string): boolean {
  const words = fold(value)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
  return placeholders.some((form) => form.test(words))
}

const unlessPlaceholder = (code: 'not_a_reference' | 'placeholder'): Scalar<string> =>
  scalar<string>((value) => (isPlaceholder(value) ? { code } : value))

export const reference = oneOrList(unlessPlaceholder('not_a_reference'))

/** Text that says where figures come from, or how they were worked out. */
export const provenance = unlessPlaceholder('placeholder')

const truths: Record<string, boolean> = {
  true: true,
  yes: true,
  oui: true,
  vrai: true,
  false: false,
  no: false,
  non: false,
  faux: false,
}

export const flag = scalar<boolean>((value) =>
  Object.hasOwn(truths, fold(value)) ? truths[fold(value)] : { code: 'unknown_value', value, known: ['true', 'false'] },
)

export const day: Scalar<Day> = scalar<Day>((value) =>
  parseDay(value) === UNREADABLE_DAY ? { code: 'not_a_date', value } : parseDay(value),
)

const decimal = /^([+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+))(?:e([+-]?\d+))?\s*(%?)$/i

/** Reads `0.06`, `6%`, `6,5 %` or `1 204 500`; `NaN` otherwise. Moving the point in the text makes `6%` exactly `0.06`. */
export function parseDecimal(value: string): number {
  if (/^\d{1,20}(\.\d+)?$/.test(value)) return Number(value)
  const parts = decimal.exec(value.replace(/(?<=\d)\s(?=\d{3}(?!\d))/g, '').replace('−', '-'))
  const parsed = parts ? Number(`${parts[1].replace(',', '.')}e${Number(parts[2] ?? 0) - (parts[3] ? 2 : 0)}`) : NaN
  return Number.isFinite(parsed) ? parsed + 0 : NaN
}

/** `1,234` is 1.234 in French and 1234 in English. */
const eitherWay = /^[+-]?[1-9]\d{0,2},\d{3}$/

export function readNumber(value: string): number | Complaint {
  if (eitherWay.test(value)) return { code: 'ambiguous_number', value }
  const fraction = /^(\d+)\s*\/\s*([1-9]\d*)$/.exec(value)
  const parsed = fraction ? Number(fraction[1]) / Number(fraction[2]) : parseDecimal(value)
  return Number.isNaN(parsed) ? { code: 'not_a_number', value } : parsed
}

/** A sum of money is no percentage, and its `72.000` is as likely to be thousands as decimals. */
export function readAmount(value: string): number | Complaint {
  if (eitherWay.test(value.replace('.', ','))) return { code: 'ambiguous_amount', value }
  return value.endsWith('%') ? { code: 'not_an_amount', value } : readNumber(value)
}

/** A table by year changes between two years: `1961.67` would pass for September 1961, and take effect in 1962. */
export function readYear(value: string): number | Complaint {
  const year = readNumber(value)
  return typeof year === 'object' || Number.isInteger(year) ? year : { code: 'not_a_whole_number', value }
}

export const aboveZero = rule((value: number, context) => {
  if (value === 0) complain(context, { code: 'not_above_zero' })
})

export function number(low: number, high: number, whole = false, read = readNumber): Scalar<number> {
  return scalar<number>((value) => {
    const parsed = read(value)
    if (typeof parsed === 'object') return parsed
    if (whole && !Number.isInteger(parsed)) return { code: 'not_a_whole_number', value }
    return parsed >= low && parsed <= high ? parsed : { code: 'out_of_range', value, low: String(low), high: String(high) }
  })
}

/** A rate between two percentages. A bare `1` or more is most likely a percentage without its sign; above `signedFrom` percent, it may be. */
export function rate(lowPercent: number, highPercent: number, signedFrom = Infinity): Scalar<number> {
  return scalar<number>((value) => {
    const parsed = parseDecimal(value)
    if (Number.isNaN(parsed)) return { code: 'not_a_rate', value }
    const within = (factor: number): boolean => parsed >= lowPercent / factor && parsed <= highPercent / factor
    if (!value.endsWith('%') && (parsed >= 1 || !within(100)) && within(1)) return { code: 'bare_rate', value }
    if (!value.endsWith('%') && within(100) && parsed > signedFrom / 100) return { code: 'rate_needs_sign', value }
    return within(100) ? parsed : { code: 'out_of_range', value, low: `${lowPercent}%`, high: `${highPercent}%` }
  })
}

/** Values by age, service or term, unless the keys are given other limits. */
export function scale(value: Scalar<number>, low = 0, high = 150, readKey = readNumber): z.ZodMiniType<Scale> {
  return z.pipe(
    z.record(z.string(), value).check(notEmpty),
    z.transform((map: Scale, context) => {
      const result: Scale = {}
      for (const written in map) {
        const key = readKey(written.trim())
        const isRange =
          typeof key === 'object' &&
          /\d\s*(?:[-–à+]|to\b)|\d.*\b(?:plus|over|moins)\b|^(?:[<>≤≥]|moins|plus|under|over)/i.test(written)
        if (typeof key === 'object') complain(context, isRange ? { code: 'range_as_key', value: written } : key, written)
        else if (key < low || key > high)
          complain(context, { code: 'out_of_range', value: written, low: String(low), high: String(high) }, written)
        else if (key in result) complain(context, { code: 'duplicate', value: written }, written)
        else result[key] = map[written]
      }
      return result
    }),
  )
}

/** A scale's entries in order of key. */
export function sortedScale(values: Scale): [number, number][] {
  return Object.entries(values)
    .map(([key, value]): [number, number] => [Number(key), value])
    .toSorted((a, b) => a[0] - b[0])
}
