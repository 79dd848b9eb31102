import * as z from 'zod/mini'
import type { Seal } from '../results/diff.ts'
import { pipelines, type Pipeline } from '../pipelines.ts'
import { assertionsSchema, type Assertion } from './expect.ts'
import { inputSchemas, type CalculationSpec } from './inputs.ts'
import { identifier, keys, list, text } from '../values/values.ts'

export const origins = ['published', 'model-derived', 'user'] as const
export type Origin = (typeof origins)[number]

const signatureSchema = keys({ by: text, reason: text })

/** With a null pipeline, everything but the inputs is checked. */
// oxlint-disable-next-line typescript/explicit-function-return-type
export function oracleSchema(pipeline: Pipeline | null) {
  return keys({
    id: identifier,
    origin: z.enum(origins),
    source: text,
    derivation: text,
    pipeline: z.enum(pipelines),
    inputs: pipeline ? inputSchemas[pipeline] : z.unknown(),
    assertions: assertionsSchema,
    seals: z.optional(list(keys({ sha256: text, content: z.optional(text), at: text, ...signatureSchema.shape }))),
  })
}

export type Oracle = CalculationSpec & {
  id: string
  origin: Origin
  source: string
  derivation: string
  assertions: Assertion[]
  /** Oldest first. Only the last one counts. */
  seals?: Seal[]
}
