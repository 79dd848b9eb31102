/** What another party answers. Keys that are not known here are dropped, so an answer can be stored as it is. */
import * as z from 'zod/mini'
import { severities } from '../results/anomaly.ts'
import { figureGroups, resultFields, type FigureGroup } from '../results/fields.ts'
import { eventKinds } from '../results/table.ts'

const figure = z.nullable(z.number())
const name = z.nullish(z.string())
const described = <T extends z.ZodMiniType>(schema: T, description: string): T => {
  z.globalRegistry.add(schema, { description })
  return schema
}

const fields = Object.fromEntries(
  Object.entries(resultFields).map(([field, { name: words }]) => [field, described(z.optional(figure), words.en)]),
)
const totals = z.object(fields)

/** Figures under any keys, as deep as `periods.0.entities.CI.hires` goes. */
const nested = (depth: number): z.ZodMiniType => z.record(z.string(), depth === 1 ? figure : z.union([figure, nested(depth - 1)]))

const shapes: Record<FigureGroup['holds'], z.ZodMiniType> = {
  fields: totals,
  named: z.record(z.string(), totals),
  list: z.array(figure),
  keys: nested(3),
}

const groups = {
  ...Object.fromEntries(Object.entries(figureGroups).map(([group, { holds }]) => [group, shapes[holds]])),
  periods: z.array(z.object({ from: name, to: name, totals: z.optional(nested(1)), entities: z.optional(nested(2)) })),
  classification: z.record(z.string(), z.string()),
  employees: z.record(
    z.string(),
    z.object({
      entity: name,
      opening_entity: name,
      closing_entity: name,
      events: z.optional(z.array(z.object({ kind: z.optional(z.enum(eventKinds)), from: name, to: name, date: name }))),
      ...fields,
    }),
  ),
}

const anomaly = z.object({ code: z.string().check(z.regex(/^[\w.-]{1,80}$/)), severity: z.enum(severities), employee: name })

export const answerSchema = z.object({
  ...(Object.fromEntries(Object.entries(groups).map(([group, schema]) => [group, z.nullish(schema)])) as object),
  anomalies: z.nullish(z.array(anomaly)),
  unsupported: described(z.nullish(z.string()), 'Why the program does not attempt this scenario'),
})

export type Answer = z.infer<typeof answerSchema>

const failure = z.object({ code: z.string(), text: z.object({ fr: z.string(), en: z.string() }) })

/** All that came back for one scenario. An archive holds these, and a replay judges them again. */
const replySchema = z.object({
  /** From a program. */
  answer: z.optional(answerSchema),
  /** From a workbook: the question's number, and a cell for each figure asked for. `blank` and `none` stand for no value. */
  question: z.optional(z.number()),
  cells: z.optional(z.array(z.union([z.enum(['blank', 'none']), z.object({ value: z.union([z.number(), z.string()]) })]))),
  /** The keys of the question's data that were changed on its sheet. */
  altered: z.optional(z.array(z.string())),
  /** Why there is nothing to judge: a crash, a time-out, or something unreadable. */
  failures: z.optional(z.array(failure)),
})

export type Reply = z.infer<typeof replySchema>
export type AnswerCell = NonNullable<Reply['cells']>[number]

/** By scenario. A list, since an id may be any word. */
export const repliesSchema = z.array(z.tuple([z.string(), replySchema]))
