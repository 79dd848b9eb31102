import * as z from 'zod/mini'
import { anomalyCodes, severities } from '../results/anomaly.ts'
import { unitAt } from '../results/fields.ts'
import { complain } from '../values/issue.ts'
import { flag, keys, list, notEmpty, number, oneOrList, provenance, rate, readNumber, rule, text } from '../values/values.ts'

const operations = ['equals', 'close_to', 'lt', 'lte', 'gt', 'gte', 'between'] as const
export type Operation = (typeof operations)[number]

export interface Tolerance {
  abs?: number
  rel?: number
}

/** `equals` keeps its text, which is read as a number only against a number. */
export type Assertion = { path: string[] } & (
  | { op: 'equals'; value: string }
  | ({ op: 'close_to'; value: number } & Tolerance)
  | { op: 'lt' | 'lte' | 'gt' | 'gte'; value: number }
  | { op: 'between'; value: [number, number] }
)

export const allowedGap = ({ abs = 0, rel = 0 }: Tolerance, expected: number): number => Math.max(abs, rel * Math.abs(expected))

/** No tolerance, absolute or relative, may pass this percentage of what it judges. */
export const WIDEST_TOLERANCE_PERCENT = 10

const confirmNothing = ['payroll', 'unexplained', 'length']

/** Whether a path, or a column of that name, holds an amount that a valuation works out. */
export const isValued = (path: string[]): boolean =>
  path[0] !== 'anomalies' && unitAt(path) === 'amount' && !confirmNothing.includes(path.at(-1)!)

const holdsAmount = rule((columns: object, context) => {
  if (!Object.keys(columns).some((field) => isValued([field]))) complain(context, { code: 'no_amount' })
})

const holdsTotal = rule((figures: Assertion[], context) => {
  if (!figures.some(({ path }) => path[0] !== 'employees' && isValued(path))) complain(context, { code: 'no_total' })
})

/** Whether an assertion fixes an amount that a valuation works out. */
export const pinsAmount = ({ path, op }: Assertion): boolean => (op === 'equals' || op === 'close_to') && isValued(path)

const relative = z.optional(rate(0, WIDEST_TOLERANCE_PERCENT))
const tolerance = { abs: z.optional(number(0, 1e15)), rel: relative }

const statesTolerance = rule(({ abs, rel }: Tolerance, context) => {
  if (abs === undefined && rel === undefined) complain(context, { code: 'no_tolerance' })
})

const writtenPath = z.union([text, list(text)])

const writtenAssertion = keys({
  path: writtenPath,
  op: z.enum(operations),
  value: z.union([text, list(text)]),
  ...tolerance,
})

function readAssertion(written: z.infer<typeof writtenAssertion>, context: z.core.ParsePayload): Assertion {
  const { op, value, abs, rel } = written
  const path = typeof written.path === 'string' ? written.path.split('.') : written.path
  const figure = (given: string): number => {
    const parsed = readNumber(given)
    return typeof parsed === 'number' ? parsed : complain(context, parsed, 'value')
  }
  if (path.includes('')) complain(context, { code: 'not_a_path', value: path.join('.') }, 'path')
  const stated = abs !== undefined ? 'abs' : rel !== undefined ? 'rel' : null
  if (op === 'close_to' && !stated) complain(context, { code: 'no_tolerance' })
  if (op !== 'close_to' && stated) complain(context, { code: 'not_here', key: stated, context: `op: ${op}` }, stated)
  if (op === 'between') {
    if (typeof value === 'string' || value.length !== 2) return complain(context, { code: 'two_limits' }, 'value')
    const [low, high] = value.map(figure)
    return low > high ? complain(context, { code: 'limits_crossed' }, 'value') : { path, op, value: [low, high] }
  }
  if (typeof value !== 'string') return complain(context, { code: 'wrong_shape', expected: ['value'] }, 'value')
  if (op === 'equals') return { path, op, value }
  return op === 'close_to' ? { path, op, value: figure(value), abs, rel } : { path, op, value: figure(value) }
}

export const assertionsSchema = list(z.pipe(writtenAssertion, z.transform(readAssertion)))

const writtenFigure = keys({ path: writtenPath, value: text, ...tolerance })

const reportedFigure = z.pipe(
  writtenFigure,
  z.transform((written: z.infer<typeof writtenFigure>, context) => readAssertion({ ...written, op: 'close_to' }, context)),
)

/** What someone else booked, for a party who gives only totals. */
const reported = keys({
  source: provenance,
  figures: list(reportedFigure).check(holdsTotal),
})

const anomalyCode = z.enum(anomalyCodes)

const expectedAnomaly = keys({
  code: anomalyCode,
  employee: z.optional(text),
  severity: z.optional(z.enum(severities)),
  count: z.optional(number(1, 1e9, true)),
  must_mention: z.optional(oneOrList(text)),
  must_not_mention: z.optional(oneOrList(text)),
})

const compare = keys({
  file: text,
  sheet: z.optional(text),
  key: oneOrList(text),
  columns: z.record(z.string(), text).check(notEmpty, holdsAmount),
  sample: z.optional(flag),
  total_rel: relative,
  ...tolerance,
}).check(statesTolerance)

export const expectSchema = z.partial(
  keys({
    golden: keys(tolerance).check(statesTolerance),
    assertions: assertionsSchema,
    compare,
    reported,
    anomalies: list(expectedAnomaly),
    no_anomalies: list(anomalyCode),
  }),
)

export type Expect = z.infer<typeof expectSchema>
export type ExpectedAnomaly = z.infer<typeof expectedAnomaly>
export type CompareSpec = z.infer<typeof compare>
export type ReportedSpec = z.infer<typeof reported>
