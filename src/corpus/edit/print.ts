/** Writes values as YAML in the style of the shipped examples. Every scalar is text, so `0012` and `true` need no quotes. */
import type { Raw, RawMap } from '../../model/corpus/raw.ts'
import { basisKeys } from '../../model/terms/basis.ts'
import { benefitKeys } from '../../model/terms/benefit.ts'
import { causes, planKeys } from '../../model/terms/plan.ts'
import { parseDecimal } from '../../model/values/values.ts'

const WIDTH = 120
const SHORT = 60

/** The order in which a reader expects keys, whatever the order in which a form was filled in. */
const usualOrder =
  `id name code title type origin source derivation text reference given when then tags covers timeout oracle pipeline
  inputs expect cases from opening contributions benefits_paid closing photos files ids census date basis plan entities exchange_rate movements portable_service
  acknowledge classify other_payments assets currency sensitivities golden assertions compare reported figures anomalies no_anomalies seals
  ${Object.keys({ ...basisKeys, ...planKeys }).join(' ')} categories M F table shift scale ${causes.join(' ')}
  ${Object.keys(benefitKeys).join(' ')} path op value file sheet header_row key columns ignore keep blocks period currencies values
  date_order date_system swapped_dates day_early decimal rates encoding corrections exclude abs rel total_rel sample employee row severity count
  must_mention must_not_mention kind entity category sex birth_date hire_date service_date exit_date monthly_salary annual_salary paid
  charges_paid portable new_id untestable by at reason impact archived`.split(/\s+/)

const isScale = (map: RawMap): boolean => Object.keys(map).every((key) => !Number.isNaN(parseDecimal(key)))

export function orderedKeys(map: RawMap): string[] {
  const rank = isScale(map) ? parseDecimal : (key: string): number => usualOrder.indexOf(key) + 1 || usualOrder.length + 1
  return Object.keys(map).toSorted((a, b) => rank(a) - rank(b))
}

const unprintable = /[\p{Cc}\p{Cs}\u2028\u2029\ufeff\ufffe\uffff]/u

export function scalarText(text: string, inFlow: boolean): string {
  const isPlain =
    /^([\p{L}\p{N}(§«]|[-+.]\d)/u.test(text) &&
    !/:\s|\s#|[:\s]$/.test(text) &&
    !unprintable.test(text) &&
    !(inFlow && /[,[\]{}]/.test(text))
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  return isPlain ? text : JSON.stringify(text).replace(new RegExp(unprintable, 'gu'), escape)
}

export function flowText(value: Raw): string {
  if (typeof value === 'string') return scalarText(value, true)
  if (Array.isArray(value)) return `[${value.map(flowText).join(', ')}]`
  const pairs = orderedKeys(value).map((key) => `${scalarText(key, true)}: ${flowText(value[key])}`)
  return `{${pairs.join(', ')}}`
}

const indented = (lines: string[]): string[] => lines.map((line) => line && `  ${line}`)

/** A text of several lines as a literal block, where that form keeps it exactly. */
function literalLines(text: string): string[] | null {
  const lines = text.replace(/\n$/, '').split('\n')
  const fits = text.includes('\n') && /^\S/.test(text) && lines.at(-1) !== ''
  if (!fits || lines.some((line) => unprintable.test(line) || /^\s+$/.test(line))) return null
  return [text.endsWith('\n') ? '|' : '|-', ...indented(lines)]
}

function oneLine(value: Raw[] | RawMap, isItem: boolean): string | null {
  const items = Object.values(value)
  const isFlat = items.every((item) => typeof item === 'string' && !item.includes('\n'))
  const isRows = Array.isArray(value) && !isFlat
  const limit = isFlat && (isItem || Array.isArray(value) || isScale(value)) ? WIDTH : SHORT
  const text = isRows ? null : flowText(value)
  return text !== null && text.length <= limit && !text.includes('\\n') ? text : null
}

/** One key with its value or, where `key` is null, one item of a list. */
export function entryLines(key: string | null, value: Raw): string[] {
  const lead = key === null ? '-' : `${scalarText(key, false)}:`
  if (typeof value === 'string') {
    const [first, ...rest] = literalLines(value) ?? [scalarText(value, false)]
    return [`${lead} ${first}`, ...rest]
  }
  const line = oneLine(value, key === null)
  if (line !== null) return [`${lead} ${line}`]
  const [first, ...rest] = blockLines(value)
  return key === null ? [`- ${first}`, ...indented(rest)] : [lead, ...indented([first, ...rest])]
}

export function blockLines(value: Raw): string[] {
  if (typeof value === 'string') return [flowText(value)]
  if (Array.isArray(value)) return value.flatMap((item) => entryLines(null, item))
  return orderedKeys(value).flatMap((key) => entryLines(key, value[key]))
}
