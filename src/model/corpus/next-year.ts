/** What starting the next year asks for, and what it writes. */
import type { Day } from '../day.ts'
import { parseWith, type Issue, type Parsed } from '../values/issue.ts'
import { identifier, keys } from '../values/values.ts'
import { sameName } from './authored.ts'
import { inputSchemas } from './inputs.ts'
import type { Raw, RawMap } from './raw.ts'

const { census, date } = inputSchemas.dbo.shape
const { movements, assets } = inputSchemas.waterfall.shape

/** `valuation` and `waterfall` are the ids of the two new scenarios. */
const answersSchema = keys({ valuation: identifier, waterfall: identifier, date, census, movements, assets })

export interface NextYearStart {
  /** The scenario from which the new waterfall takes its opening, and its date. */
  from: string
  date: Day
  /** All that last year tells of the answers. */
  answers: RawMap
}

export interface StartedYear {
  valuation: string
  waterfall: string
  /** The copies, which both scenarios read. */
  bases: string[]
}

export function readAnswers(raw: Raw, opening: Day): Parsed<{ valuation: string; waterfall: string; date: Day }> {
  const parsed = parseWith(answersSchema, raw)
  if (!parsed.ok) return parsed
  const { valuation, waterfall, date: closing } = parsed.value
  const issues: Issue[] = []
  if (closing <= opening) issues.push({ code: 'dates_out_of_order', path: ['date'] })
  if (sameName(valuation, waterfall)) issues.push({ code: 'duplicate', value: waterfall, path: ['waterfall'] })
  return issues.length > 0 ? { ok: false, issues } : parsed
}
