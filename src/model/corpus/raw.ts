import { isMap } from './documents.ts'

/** What a YAML file holds before any schema has read it: every scalar is text. Forms edit this, so that nothing typed is rewritten. */
export type Raw = string | Raw[] | RawMap
export interface RawMap {
  [key: string]: Raw
}

export const mapOf = (raw: unknown): RawMap => (isMap(raw) ? (raw as RawMap) : {})
export const textOf = (raw: unknown): string => (typeof raw === 'string' ? raw : '')

/** A key that holds one value or several, as a list. */
export const listOf = (raw: Raw | undefined): Raw[] => (Array.isArray(raw) ? raw : raw === undefined || raw === '' ? [] : [raw])

/** Names are the user's, so `constructor` must not find the prototype's. */
export function childOf(raw: unknown, key: string | number): Raw | undefined {
  if (typeof key === 'number') return listOf(raw as Raw | undefined)[key]
  return Object.hasOwn(mapOf(raw), key) ? mapOf(raw)[key] : undefined
}

export function pick(map: Raw | undefined, ...keys: string[]): RawMap {
  return Object.fromEntries(Object.entries(mapOf(map)).filter(([key]) => keys.includes(key)))
}

export function without(raw: Raw | undefined, ...keys: string[]): RawMap {
  return Object.fromEntries(Object.entries(mapOf(raw)).filter(([key]) => !keys.includes(key)))
}

export function isRaw(value: unknown): value is Raw {
  return typeof value === 'string' || (typeof value === 'object' && value !== null && Object.values(value).every(isRaw))
}

/** Whatever the order of the keys. */
export function sameRaw(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, index) => sameRaw(item, b[index]))
  if (!isMap(a) || !isMap(b)) return false
  const keys = Object.keys(a)
  return keys.length === Object.keys(b).length && keys.every((key) => sameRaw(a[key], childOf(b, key)))
}

/** A value as a user would have written it: a list of one name is that name. */
export function toRaw(value: unknown): Raw {
  if (Array.isArray(value)) return value.length === 1 && typeof value[0] === 'string' ? value[0] : value.map(toRaw)
  if (!isMap(value)) return String(value)
  return Object.fromEntries(Object.entries(value).flatMap(([key, item]) => (item === undefined ? [] : [[key, toRaw(item)]])))
}
