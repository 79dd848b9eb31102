import * as z from 'zod/mini'
import { censusFields, dateOrders, movementFields, tableFields } from './dataset.ts'
import { cells } from '../corpus/inputs.ts'
import { complain } from '../values/issue.ts'
import { flag, keys, list, notEmpty, number, oneOrList, rule, text } from '../values/values.ts'

const rowFields = [...new Set([...censusFields, ...movementFields])]
const fields = [...rowFields, ...tableFields]

const headers = z.optional(oneOrList(text))
const columns = keys(
  Object.fromEntries(fields.map((field) => [field, headers])) as Record<(typeof fields)[number], typeof headers>,
)
const codes = z.optional(z.record(z.string(), text).check(notEmpty))

const target = { employee: z.optional(text), row: z.optional(number(1, 1e9, true)), reason: text }

const namesRow = rule(({ employee, row }: { employee?: string; row?: number }, context) => {
  if (employee === undefined && row === undefined) complain(context, { code: 'one_of', keys: ['employee', 'row'] })
})

const changesCell = rule((correction: object, context) => {
  if (!rowFields.some((field) => field in correction)) complain(context, { code: 'no_change' })
})

/** What a file cannot say for itself. It stands beside the file, in `<file name>.yaml`. */
export const settingsSchema = z.partial(
  keys({
    kind: z.enum(['comparison']),
    sheet: text,
    header_row: number(0, 1e6, true),
    columns: columns.check(notEmpty),
    ignore: oneOrList(text),
    keep: z.record(z.string(), oneOrList(text)).check(notEmpty),
    blocks: z.record(z.string(), z.enum(['read', 'skip'])).check(notEmpty),
    period: text,
    scale: number(1e-3, 1e9),
    currencies: z.record(z.string(), number(1e-9, 1e9)).check(notEmpty),
    values: keys({ sex: codes, kind: codes, portable: codes, entity: codes, category: codes }).check(notEmpty),
    date_order: z.enum(dateOrders),
    date_system: z.enum(['1900', '1904']),
    swapped_dates: flag,
    day_early: flag,
    decimal: z.enum([',', '.']),
    rates: z.enum(['percent', 'fraction', 'per_mille', 'per_10000', 'per_100000', 'discount_factor']),
    encoding: text,
    corrections: list(keys({ ...cells(rowFields), ...target }).check(namesRow, changesCell)),
    exclude: list(keys(target).check(namesRow)),
  }),
)

export type DatasetSettings = z.infer<typeof settingsSchema>
