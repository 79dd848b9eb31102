import * as z from 'zod/mini'
import type { Seal } from '../results/diff.ts'
import { pipelines, type Pipeline } from '../pipelines.ts'
import { assertionsSchema, type Assertion } from './expect.ts'
import { inputSchemas, type CalculationSpec } from './inputs.ts'
import { complain } from '../values/issue.ts'
import { identifier, keys, list, provenance, readNumber, rule, text } from '../values/values.ts'

export const origins = ['published', 'model-derived', 'user'] as const
export type Origin = (typeof origins)[number]

const signatureSchema = keys({ by: text, reason: text })

/** A career's events are to a reconciliation of headcounts what amounts are to a valuation. */
function pins({ path, op, value }: Assertion): boolean {
  if (path[0] === 'anomalies') return false
  return op === 'close_to' || (op === 'equals' && (typeof readNumber(value) === 'number' || path[2] === 'events'))
}

const pinsFigure = rule((assertions: Assertion[], context) => {
  if (!assertions.some(pins)) complain(context, { code: 'pins_no_figure' })
})

/** With a null pipeline, everything but the inputs is checked. */
// oxlint-disable-next-line typescript/explicit-function-return-type
export function oracleSchema(pipeline: Pipeline | null) {
  return keys({
    id: identifier,
    origin: z.enum(origins),
    source: provenance,
    derivation: provenance,
    pipeline: z.enum(pipelines),
    inputs: pipeline ? inputSchemas[pipeline] : z.unknown(),
    assertions: assertionsSchema.check(pinsFigure),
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
