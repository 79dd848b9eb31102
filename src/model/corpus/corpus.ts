import * as z from 'zod/mini'
import { dateOrders } from '../datasets/dataset.ts'
import { FORMAT } from './limits.ts'
import { complain } from '../values/issue.ts'
import { identifier, keys, list, number, reference, rule, text } from '../values/values.ts'

export const corpusSchema = keys({
  format: number(1, 1e6, true).check(
    rule((format: number, context) => {
      if (format > FORMAT) complain(context, { code: 'newer_format', value: String(format) })
    }),
  ),
  name: text,
  date_order: z.optional(z.enum(dateOrders)),
})

const requirement = keys({
  id: identifier,
  text,
  reference,
  untestable: z.optional(keys({ reason: text, impact: z.enum(['major', 'minor']) })),
})

export type Requirement = z.infer<typeof requirement>

export const requirementsSchema = list(requirement).check(
  rule((requirements: Requirement[], context) => {
    const ids = requirements.map(({ id }) => id)
    ids.forEach((id, index) => {
      if (ids.indexOf(id) < index) complain(context, { code: 'duplicate', value: id }, index, 'id')
    })
  }),
)

/** What a retired scenario under `archive/` holds beside its former keys. */
export const retiredSchema = z.object({
  id: text,
  title: z.optional(text),
  archived: keys({ by: text, at: text, reason: text }),
})

export type RetiredScenario = z.infer<typeof retiredSchema> & { file: string }
