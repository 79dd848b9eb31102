import { isExtra } from '../../model/datasets/dataset.ts'
import type { Cell } from '../cells/cell.ts'
import type { Context } from '../context.ts'
import type { Table } from '../headers/locate.ts'
import { positionsOf, type Matcher } from '../headers/match.ts'
import { noteUnread, type Mapping } from '../headers/settle.ts'
import type { Columns } from '../people/columns.ts'
import { LabelColumn } from '../people/names.ts'
import { askAboutPayment, askAboutSalary } from './amounts.ts'
import { settleBlocks } from './blocks.ts'
import { settleCurrencies } from './currencies.ts'
import { askAboutDates, mayMatter } from './dates.ts'
import { headerAt, type Inquiry } from './inquiry.ts'
import { askAboutStatus, keepListed } from './status.ts'
import { applyPeriods, askAboutPeriods, settleScale } from './units.ts'
import { Watched } from './watched.ts'

/** All that a file of people holds beside the fields that are read. Whatever could change who is in service, or what they earn, is asked about. */
export class Rest {
  private readonly inquiry: Inquiry
  /** By the name that the settings' `keep` gives each. */
  private readonly kept = new Map<string, LabelColumn>()
  private readonly periods: LabelColumn | undefined
  private readonly watched: Watched[] = []
  /** The positions that are read, and those that the settings answer for. */
  private readonly taken: Set<number>
  private readonly answered: Set<number>
  /** The category is read, but may list the retired among the ranks. */
  private readonly categories: Watched[]
  private width = 0

  constructor(context: Context, table: Table, mapping: Mapping, matcher: Matcher, columns: Columns) {
    this.inquiry = { context, table, mapping, matcher, columns }
    const { keep = {}, period, ignore = [] } = context.settings
    const labelsOf = (key: 'keep' | 'period', reference: string, rest?: object): LabelColumn | undefined => {
      const positions = positionsOf(reference, table.headers)
      if (positions.length === 1) return new LabelColumn(context, key, positions[0])
      context.refuseIdle(key, reference, rest)
    }
    for (const reference of Object.keys(keep)) {
      const { [reference]: _, ...others } = keep
      const column = labelsOf('keep', reference, others)
      if (column) this.kept.set(reference, column)
    }
    this.periods = period === undefined ? undefined : labelsOf('period', period)
    this.taken = new Set([...[...mapping.values()].flat(), ...this.labels.map(({ position }) => position)])
    this.answered = new Set([
      ...ignore.flatMap((reference) => positionsOf(reference, table.headers)),
      ...[...table.match.named.values()].flat(2),
    ])
    this.widen(table.headers.length)
    const category = mapping.get('category')
    const isKept = this.labels.some(({ position }) => position === category?.[0])
    this.categories = category?.length === 1 && !isKept ? [this.watch(category[0])] : []
  }

  get labels(): LabelColumn[] {
    return [...this.kept.values(), ...(this.periods ? [this.periods] : [])]
  }

  private watch(position: number): Watched {
    const { inquiry } = this
    const hasSerials = (): boolean => inquiry.columns.days.some((column) => column.hasSerials)
    return new Watched(position, { matters: () => mayMatter(inquiry, position), hasSerials })
  }

  /** A workbook may have cells past its header. */
  private widen(width: number): void {
    for (; this.width < width; this.width++) {
      const position = this.width
      if (!this.taken.has(position) && !this.answered.has(position)) this.watched.push(this.watch(position))
    }
  }

  read(rows: Cell[][], start: number): void {
    if (this.inquiry.table.sheet.name !== null) for (const cells of rows) this.widen(cells.length)
    for (const column of this.labels) column.read(rows, start, start + rows.length)
    for (const column of [...this.watched, ...this.categories]) column.read(rows, start)
  }

  /** `remarks` holds the cells of headings and footers, by index. */
  convert(remarks: Map<number, string[]>, stands: (field: string, index: number) => boolean): void {
    const { inquiry, watched } = this
    settleBlocks(inquiry, remarks)
    for (const [reference, column] of this.kept) keepListed(inquiry, reference, column)
    settleScale(inquiry, remarks, watched)
    if (this.periods) applyPeriods(inquiry, this.periods)
    const currencies = inquiry.matcher.shape.kind === 'comparison' ? undefined : settleCurrencies(inquiry, watched, stands)
    if (currencies !== undefined) this.taken.add(currencies)
  }

  check(): void {
    const { inquiry, watched } = this
    const { context, table, matcher } = inquiry
    const { kind } = matcher.shape
    // Exit dates come first: once they are read, a status has nothing to add.
    const questions =
      kind === 'census'
        ? [askAboutDates, askAboutStatus, askAboutPeriods, askAboutSalary]
        : kind === 'movements'
          ? [askAboutStatus, askAboutPayment]
          : []
    for (const ask of questions) for (const column of watched) ask(inquiry, column)
    for (const column of this.categories) askAboutStatus(inquiry, column)

    // An optional column that nothing asks for has a note of its own.
    const unasked = [...table.match.found, ...table.match.named].flatMap(([field, positions]) =>
      isExtra(field) ? positions.flat() : [],
    )
    const hasCells = (position: number): boolean => watched.some((column) => column.position === position && !column.isEmpty)
    const unread = [...Array(this.width).keys()].filter(
      (position) =>
        !this.taken.has(position) && !unasked.includes(position) && (headerAt(inquiry, position) !== '' || hasCells(position)),
    )
    noteUnread(context, table.headers, unread)
  }
}
