import { fold } from '../../model/text.ts'
import { cellText, detached, isNoValue, type Cell } from './cell.ts'
import { currencyNamed, isCurrency } from './currencies.ts'

export const marks = [',', '.'] as const
export type Mark = (typeof marks)[number]

export interface WrittenNumber {
  /** `NaN` where the cell is empty. `1,234` is held as 1234. */
  value: number
  /** The decimal mark that this writing implies or, where `either` is set, the mark that it holds. */
  mark: Mark | null
  /** True for `1,234`: if `mark` is the decimal mark, the value is a thousand times less. */
  either: boolean
  /** 100 after a percent sign and 1000 after a per-mille sign, by which `value` is already divided; else 1. */
  per: number
  currency: string | undefined
}

const NOTHING: WrittenNumber = { value: NaN, mark: null, either: false, per: 1, currency: undefined }

interface Affixes {
  sign: number
  exponent: number
  per: number
  currency: string | undefined
}

const BARE: Affixes = { sign: 1, exponent: 0, per: 1, currency: undefined }

/** What the text before and after the digits says, the two being parted by `|`; `null` if it is not understood. */
function readAffixes(around: string): Affixes | null {
  const text = fold(around).replace(/[−–]/g, '-')
  const parts = /^(\()?([+-])? ?([^|()+-]*?) ?([+-]|\()? ?\|(?:e([+-]?\d{1,3}))? ?(-|\))? ?([%‰])? ?([^|()+-]*?) ?(\))?$/.exec(
    text,
  )
  if (!parts) return null
  const [, open, lead, before, inner, exponent, trail, per, after, close] = parts
  const signs = [open, lead, inner, trail, close].join('')
  const unit = (before + after).replace(/(?<=[a-z])\./g, '')
  if (!['', '+', '-', '()'].includes(signs) || (before && after) || (unit && (per || !isCurrency(unit)))) return null
  return {
    sign: signs === '' || signs === '+' ? 1 : -1,
    exponent: Number(exponent ?? 0),
    per: per ? (per === '%' ? 100 : 1000) : 1,
    currency: currencyNamed(unit),
  }
}

/** A column repeats its currency on every row, so the last reading nearly always serves again. */
let latest = { before: '', after: '', affixes: BARE as Affixes | null }

function affixesOf(text: string, from: number, to: number): Affixes | null {
  if (from === 0 && to === text.length) return BARE
  const [before, after] = [text.slice(0, from), text.slice(to)]
  if (before !== latest.before || after !== latest.after) {
    latest = { before: detached(before), after: detached(after), affixes: readAffixes(`${before}|${after}`) }
  }
  return latest.affixes
}

const COMMA = 44
const POINT = 46
const SPACE = 32
const isDigit = (code: number): boolean => code >= 48 && code <= 57

/** Spaces of any width and apostrophes all set off thousands, and are one separator here. 0 for any other character. */
function separatorOf(code: number): number {
  if (code === COMMA || code === POINT) return code
  return code === SPACE || code === 0xa0 || code === 0x202f || code === 0x2009 || code === 39 || code === 0x2019 ? SPACE : 0
}

const powersOfTen = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`))

function scan(text: string): WrittenNumber | null {
  let from = 0
  while (from < text.length && !isDigit(text.charCodeAt(from))) from++
  if (from === text.length) return null
  // `.5`, but not `Fr.500`.
  if (from > 0 && separatorOf(text.charCodeAt(from - 1)) > SPACE && !/[a-z]/i.test(text.charAt(from - 2))) from--

  let digits = 0
  /** Digits since the last separator. */
  let run = 0
  let last = 0
  let thousands = 0
  /** Whether the digits before the last separator could be thousands. */
  let grouped = false
  /** Whether they come in pairs, as in India's `12,34,567`. */
  let paired = false
  let to = from
  for (; to < text.length; to++) {
    const code = text.charCodeAt(to)
    if (isDigit(code)) {
      digits = digits * 10 + (code - 48)
      run++
      continue
    }
    const separator = separatorOf(code)
    if (separator === 0 || !isDigit(text.charCodeAt(to + 1))) break
    if (last === 0) grouped = run >= 1 && run <= 3 && text.charCodeAt(from) !== 48
    else if (!grouped || (thousands !== 0 && thousands !== last)) return null
    else if (run === 2 && last === COMMA && separator === COMMA && (paired || (thousands === 0 && to - from <= 5))) paired = true
    else if (run !== 3 || (paired && separator === COMMA)) return null
    thousands = last
    last = separator
    run = 0
  }

  const affixes = affixesOf(text, from, to)
  if (!affixes) return null
  const lastIsThousands = last === SPACE || (last !== 0 && last === thousands)
  if (lastIsThousands && (!grouped || run !== 3 || (thousands !== 0 && thousands !== last))) return null
  const either = !lastIsThousands && thousands === 0 && grouped && run === 3 && affixes.per === 1 && affixes.exponent === 0
  const decimals = last === 0 || lastIsThousands || either ? 0 : run
  const shift = decimals - affixes.exponent + (affixes.per === 1 ? 0 : affixes.per === 100 ? 2 : 3)
  // One division of two exact numbers rounds as reading the decimal text would.
  const exact = digits <= Number.MAX_SAFE_INTEGER && shift >= 0 && shift < powersOfTen.length
  const size = exact ? digits / powersOfTen[shift] : Number(`${text.slice(from, to).replace(/\D/g, '')}e${-shift}`)
  if (!Number.isFinite(size)) return null
  const mark = last === 0 || last === SPACE ? null : (last === COMMA) !== lastIsThousands ? ',' : '.'
  return { value: affixes.sign * size + 0, mark, either, per: affixes.per, currency: affixes.currency }
}

/** `null` where the cell cannot be read as a number. */
export function readNumber(cell: Cell): WrittenNumber | null {
  if (typeof cell !== 'string') {
    const { value, format } = cell
    return format.kind === 'date'
      ? null
      : { value: value + 0, mark: null, either: false, per: format.kind === 'percent' ? 100 : 1, currency: format.currency }
  }
  if (cell === '') return NOTHING
  if (cell.length > 100) return cell.trim().length > 100 ? null : readNumber(cell.trim())
  const written = scan(cell)
  if (written) return written
  const text = cellText(cell).replace(/[\uff01-\uff5e]/g, (fullWidth) => fullWidth.normalize('NFKC'))
  // The accounting format prints a dash beside the currency.
  const dashed = /^(?:- *(.+)|(.+?) *-)$/.exec(fold(text))
  return isNoValue(text) || (dashed && isCurrency(dashed[1] ?? dashed[2])) ? NOTHING : scan(text)
}
