/** The published shape of a question. It is the manifest's own, with numbers as numbers and nothing left to look up. */
import * as z from 'zod/mini'
import { inputSchemas } from '../corpus/inputs.ts'
import { censusFields, movementFields } from '../datasets/dataset.ts'
import { pipelines } from '../pipelines.ts'
import { remembered } from '../remembered.ts'
import { basisKeys, basisSchema } from '../terms/basis.ts'
import type { Key } from '../terms/key.ts'
import { planKeys, planSchema } from '../terms/plan.ts'
import { sensitivitiesSchema, sensitivityKeys } from '../terms/sensitivities.ts'
import { day, flag, text } from '../values/values.ts'

type Schema = z.ZodMiniType

const mapShape = <T>(shape: Record<string, T>, change: (value: T) => Schema): Record<string, Schema> =>
  Object.fromEntries(Object.entries(shape).map(([key, value]) => [key, change(value)]))

function rowsOf(fields: readonly string[]): Schema {
  const cell = (field: string): Schema => {
    const type = /salary|paid|rate|_age/.test(field) ? z.number() : field === 'portable' ? z.boolean() : null
    return z.optional(type ? z.union([type, z.string()]) : z.string())
  }
  return z.array(z.strictObject(Object.fromEntries(fields.map((field) => [field, cell(field)]))))
}

export function questionSchema(): Schema {
  const known = new Map<unknown, Schema>()
  const scalars = new Map<unknown, Schema>([
    [(text as z.ZodMiniPipe).def.out, z.string()],
    [(day as z.ZodMiniPipe).def.out, z.iso.date()],
    [(flag as z.ZodMiniPipe).def.out, z.boolean()],
  ])

  function convert(schema: Schema): Schema {
    if (schema instanceof z.ZodMiniOptional) return z.optional(inPlace(schema.def.innerType))
    if (schema instanceof z.ZodMiniObject) return z.strictObject(mapShape(schema.shape, inPlace))
    if (schema instanceof z.ZodMiniArray) return z.array(inPlace(schema.def.element))
    if (schema instanceof z.ZodMiniRecord) return z.record(z.string(), inPlace(schema.def.valueType))
    if (schema instanceof z.ZodMiniPipe)
      return schema.def.in instanceof z.ZodMiniString ? (scalars.get(schema.def.out) ?? z.number()) : inPlace(schema.def.in)
    if (!(schema instanceof z.ZodMiniUnion)) return schema
    // Beside other forms, a text is a path or a built-in name.
    const forms = schema.def.options.filter((form) => form !== text).map(inPlace)
    return forms.length === 1 ? forms[0] : z.union(forms)
  }
  const inPlace = (schema: unknown): Schema => remembered(known, schema, () => convert(schema as Schema))

  function keysOf(table: Record<string, Key>, isFilled: boolean): Record<string, Schema> {
    return mapShape(table, (key) => {
      const description = [key.name.en, key.note?.en].filter(Boolean).join('. ')
      const isGiven = isFilled && (key.required || key.default !== undefined)
      const own = z.clone(inPlace(key.schema)).register(z.globalRegistry, { description })
      return isGiven ? own : z.optional(own)
    })
  }
  const termsOf = (table: Record<string, Key>): Schema =>
    z.strictObject({ ...keysOf(table, true), categories: z.optional(z.record(z.string(), z.strictObject(keysOf(table, false)))) })

  const rates = z.strictObject({ first_age: z.int(), qx: z.array(z.number()) })
  const life = z.union([z.literal('none'), z.strictObject({ table: rates, shift: z.int(), scale: z.number() })])
  const { census } = inputSchemas.dbo.shape
  const { opening, closing, movements } = inputSchemas.waterfall.shape
  known.set(basisKeys.mortality.schema, z.union([...life.def.options, z.strictObject({ M: life, F: life })]))
  known.set(census, rowsOf(censusFields.filter((field) => field !== 'annual_salary')))
  known.set(movements, z.optional(rowsOf(movementFields)))
  known.set(sensitivitiesSchema, z.union([z.literal(false), z.strictObject(keysOf(sensitivityKeys, true))]))
  known.set(basisSchema, termsOf(basisKeys))
  known.set(planSchema, termsOf(planKeys))
  known.set(opening, inPlace(closing))
  return z.union(
    pipelines.map((pipeline) =>
      z.strictObject({ id: z.string(), pipeline: z.literal(pipeline), inputs: inPlace(inputSchemas[pipeline]) }),
    ),
  )
}
