/**
 * How a key of a basis or a plan is declared. Its type, schema, form field, wording, stored form, step in a waterfall and place in
 * the search of `explain` all derive from that one declaration.
 */
import * as z from 'zod/mini'
import type { Text } from '../text.ts'

/** The engine's stages. Each is given its own keys and no other, so that it is shared wherever those keys are the same. */
export type Stage = 'employee' | 'schedule' | 'decrements' | 'raises' | 'salary' | 'benefit' | 'discounting' | 'sums'

/** What the key's numbers are. `money` is in the entity's own currency, and grows with `indexation`. `multiples` are of a fixed sum. */
export type Unit = 'rate' | 'years' | 'months' | 'multiples' | 'money' | 'number'

export interface Option {
  name: Text
  /** What it does, in one line. */
  note: Text
}

export interface Key {
  name: Text
  note?: Text
  /** Of the value as it is written. */
  schema: z.ZodMiniType
  unit?: Unit
  /** For a choice between named options. */
  options?: Record<string, Option>
  /** What holds where the key is left out. A key with no default is `required`, or else has no effect until it is given. */
  default?: unknown
  required?: true
  /** Stored even at its default, as format 1 of seals and goldens has it. A new key never is, so that no stored hash moves. */
  alwaysStored?: true
  /** A choice of method, by which two correct programs may differ. */
  convention?: true
}

export interface StagedKey extends Key {
  stage: Stage
}

type Options = Record<string, Option>

/** A choice between named options. The first is the default. */
export function choice<const O extends Options>(
  options: O,
): { options: O; schema: z.ZodMiniType<keyof O & string, string>; default: keyof O & string } {
  const names = Object.keys(options) as (keyof O & string)[]
  return { options, schema: z.enum(names) as z.ZodMiniType<keyof O & string, string>, default: names[0] }
}

export const namesOf = <T extends object>(table: T): (keyof T & string)[] => Object.keys(table) as (keyof T & string)[]

type Table = Record<string, Key>
type KeysWith<T extends Table, Mark> = { [K in keyof T]: T[K] extends Mark ? K : never }[keyof T]

export type ShapeOf<T extends Table> = {
  [K in keyof T]: T[K] extends { required: true } ? T[K]['schema'] : z.ZodMiniOptional<T[K]['schema']>
}

/** The schemas of a table's keys, for `keys`. */
export function shapeOf<T extends Table>(table: T): ShapeOf<T> {
  const entries = Object.entries(table).map(([name, { schema, required }]) => [name, required ? schema : z.optional(schema)])
  return Object.fromEntries(entries) as ShapeOf<T>
}

/** The values of a table's keys, with every default filled in. */
export type Filled<T extends Table, Values> = Values & Required<Pick<Values, KeysWith<T, { default: unknown }> & keyof Values>>

export type KeysOfStage<T extends Table, S extends Stage> = KeysWith<T, { stage: S }>

export function withDefaults<T extends Table, Values extends object>(table: T, values: Values): Filled<T, Values> {
  const filled: Record<string, unknown> = {}
  for (const name in table) filled[name] = (values as Record<string, unknown>)[name] ?? table[name].default
  return filled as Filled<T, Values>
}

/** The values as seals and goldens hold them. */
export function storedValues(table: Table, values: object): Record<string, unknown> {
  const entries = Object.entries(withDefaults(table, values))
  return Object.fromEntries(entries.filter(([name, value]) => table[name].alwaysStored || value !== table[name].default))
}
