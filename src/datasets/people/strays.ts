import { fold } from '../../model/text.ts'
import type { Stray } from '../../messages/datasets/notes.ts'
import { cellText, type Cell } from '../cells/cell.ts'
import type { Matcher } from '../headers/match.ts'
import type { AmountColumn } from './amounts.ts'
import type { Column } from './column.ts'
import type { Columns } from './columns.ts'

const summary =
  /^\W*(?:(?:sous|sub|grand|s)\W?)?(?:totals?|totale|totaux|somme|sum|cumul|moyennes?|average|effectifs?|headcount|nombre|nb|count|ensemble|masse salariale)\b|\b(?:sub)?total\W*$/
const onlySummary = /^(?:(?:grand )?total(?: g[ée]n[ée]ral)?|totaux|moyennes?|average)\W*$/i
/** `TOTAL-001` is somebody's id. */
const isSummary = (text: string): boolean => !(/\d/.test(text) && !hasSpace(text)) && summary.test(fold(text))

/** What a report prints before its date. */
export const stamp =
  /^(?:date|edite|edition|imprime|extrait|extraction|arrete|genere|mise? a jour|fait|situation|periode|printed|generated|exported|run date|report date|as (?:at|of))\b/
/** What formulas give when they are copied down past the last employee. */
const zero = /^(?:[0\s.,/:-]*|00?\/01\/1900)$/

const hasSpace = (id: string): boolean => /\s/.test(id)
export const hasNoDigit = (id: string): boolean => !/\d/.test(id)

/**
 * Finds the rows that are nobody: totals, repeated headers and remarks. A row with a date or a sex is somebody, whatever else it lacks.
 * When in doubt the row stays, and its empty cells are then reported.
 */
export class Strays {
  private readonly found = new Map<number, Stray>()
  /** Rows of amounts alone, which are totals if they add up. */
  private readonly sums = new Set<number>()
  /** Rows with words in the id column, and what they are if no id looks like that. */
  private readonly words = new Map<number, Stray>()
  /** The cells of the rows that hold words and no figure, by index: headings, repeated headers and footers. */
  readonly texts = new Map<number, string[]>()
  private readonly columns: Columns
  private readonly headers: string[]
  private readonly matcher: Matcher

  constructor(columns: Columns, headers: string[], matcher: Matcher) {
    this.columns = columns
    this.headers = headers.map(fold)
    this.matcher = matcher
  }

  /** Looks at a batch that the columns have just read. */
  inspect(rows: Cell[][], start: number): void {
    const { id, days, amounts } = this.columns
    const anchor = days[0] ?? amounts[0]
    for (let offset = 0; offset < rows.length; offset++) {
      const index = start + offset
      const text = id.ids[index]
      const last = text.charCodeAt(text.length - 1)
      const isUsual = anchor.has(index) && last >= 48 && last <= 57 && (days.length > 0 || !text.includes(' '))
      if (!isUsual) this.judge(index, rows[offset])
    }
  }

  private judge(index: number, cells: Cell[]): void {
    const { id, days, codes, amounts } = this.columns
    const name = id.ids[index]
    const hasAmount = amounts.some((column) => column.has(index))
    const hasCode = codes.some((column) => column.has(index))
    if (hasCode || days.some((column) => column.has(index) || /^\d+\D\d+\D\d/.test(column.show(index)))) {
      if (hasCode) return
      // A row of averages has dates, and a footer has one.
      if (onlySummary.test(name)) this.found.set(index, 'total')
      else if (days.filter((column) => column.show(index) !== '').length > 1) return
      else if (isSummary(name)) this.words.set(index, 'total')
      else if (!hasAmount && stamp.test(fold(name))) this.words.set(index, 'remark')
      return
    }
    if (!hasAmount) this.texts.set(index, cells.map(cellText))
    if (isSummary(name)) {
      this.found.set(index, 'total')
      return
    }
    if (cells.every((cell) => zero.test(cellText(cell)))) {
      this.found.set(index, 'remark')
      return
    }
    if (name !== '' && hasAmount) {
      // A totals row may give the headcount under the ids, or any label.
      if (days.length > 0 && (/^\d+$/.test(name) || hasSpace(name) || hasNoDigit(name))) this.sums.add(index)
      return
    }

    const texts = cells.map(cellText)
    const filled = texts.flatMap((text, position) => (/[\p{L}\p{N}]/u.test(text) ? [position] : []))
    const read = this.columns.read.filter(({ position }) => filled.includes(position))
    // A header that names other fields begins another table, which must not be read as more of this one.
    const repeats = ({ field, position }: Column): boolean =>
      fold(texts[position]) === this.headers[position] || this.matcher.knows(texts[position], field)
    if (filled.length === 0) this.found.set(index, 'remark')
    else if (read.length > 1 && read.every(repeats)) this.found.set(index, 'header')
    else if (name !== '') {
      if (filled.length <= 2 && /\p{L}{3}/u.test(name)) this.words.set(index, 'remark')
    } else if (filled.some((position) => isSummary(texts[position]) || /^=(?:SUM|SUBTOTAL)\(/.test(texts[position]))) {
      this.found.set(index, 'total')
    } else if (hasAmount) this.sums.add(index)
    else if (
      filled.length <= 2 &&
      read.length <= 1 &&
      !filled.some((position) => this.namesSomebody(position, texts[position]))
    ) {
      this.found.set(index, 'remark')
    }
  }

  private namesSomebody(position: number, text: string): boolean {
    return (
      position === this.columns.id.position ||
      (/\b(?:(?:pre)?noms?|(?:sur)?name)\b/.test(this.headers[position]) && !/[\d:]/.test(text))
    )
  }

  /** The rows that are nobody, by index. Amounts must be settled. */
  decide(): Map<number, Stray> {
    const { found, words, sums } = this
    const { ids } = this.columns.id
    const isEmployee = (index: number): boolean => !found.has(index) && !words.has(index) && !sums.has(index)
    let unlike: (typeof hasSpace)[] | undefined
    const isLabel = (text: string): boolean => {
      unlike ??= [hasSpace, hasNoDigit].filter((trait) => !ids.some((id, index) => id !== '' && trait(id) && isEmployee(index)))
      return unlike.some((trait) => trait(text))
    }
    for (const [index, stray] of words) if (isLabel(ids[index])) found.set(index, stray)
    if (sums.size > 0) this.findSums(isEmployee, isLabel)
    return found
  }

  private findSums(isEmployee: (index: number) => boolean, isLabel: (text: string) => boolean): void {
    const { id, amounts } = this.columns
    const whole = new Tally(amounts)
    for (let index = 0; index < id.ids.length; index++) if (isEmployee(index)) whole.add(index)
    let block = new Tally(amounts)
    // Among several employees, one who is paid the same as the row above is no subtotal.
    const addsUp = (tally: Tally, index: number): boolean =>
      tally.count >= (tally === whole ? 1 : 2) &&
      tally.matches(index) &&
      (id.ids[index] === '' || id.ids[index] === String(tally.count) || isLabel(id.ids[index]))
    for (let index = 0; index < id.ids.length; index++) {
      if (isEmployee(index)) block.add(index)
      else if (this.sums.has(index) && [block, whole].some((tally) => addsUp(tally, index))) this.found.set(index, 'total')
      if (this.found.get(index) === 'total') block = new Tally(amounts)
    }
  }
}

class Tally {
  private readonly amounts: AmountColumn[]
  private readonly sums: number[]
  count = 0

  constructor(amounts: AmountColumn[]) {
    this.amounts = amounts
    this.sums = amounts.map(() => 0)
  }

  add(index: number): void {
    this.count++
    this.amounts.forEach((column, rank) => (this.sums[rank] += column.values[index] || 0))
  }

  /** Whether a row gives these sums, to within the rounding of each amount. */
  matches(index: number): boolean {
    const isSum = (column: AmountColumn, rank: number): boolean =>
      !column.has(index) ||
      Math.abs(column.values[index] - this.sums[rank]) <= Math.min(this.count / 2, Math.abs(this.sums[rank]) * 1e-4)
    return this.amounts.every(isSum)
  }
}
