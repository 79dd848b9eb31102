import { unitChoice, unitNote } from '../../messages/datasets/tables.ts'
import { barePercent } from '../../messages/datasets/values.ts'
import type { Cell } from '../cells/cell.ts'
import { readNumber } from '../cells/numbers.ts'
import type { Context } from '../context.ts'
import { asDecimal, readDuration, readYearsAndMonths, shifted, unitInHeader } from '../tables/points.ts'
import { Column, keep, withRoom, type Kept } from './column.ts'

/** A number that has a range, and so never runs into thousands. */
abstract class MeasureColumn extends Column<Float64Array> {
  protected values = new Float64Array(0)

  /** `NaN` for an empty cell, and `null` for one that cannot be read. */
  protected abstract measure(cell: Cell, index: number): number | null

  read(rows: Cell[][], start: number, room: number): void {
    const values = (this.values = withRoom(this.values, room, NaN))
    for (let offset = 0; offset < rows.length; offset++) {
      const cell = rows[offset][this.position] ?? ''
      const value = this.measure(cell, start + offset)
      if (value === null) this.refuse(start + offset, cell)
      else values[start + offset] = value
    }
  }

  value(index: number): string {
    return this.values[index] > 0 ? String(this.values[index]) : ''
  }

  protected write(index: number, text: string): boolean {
    const value = this.measure(text, index)
    this.values = withRoom(this.values, index + 1, NaN)
    this.values[index] = value ?? NaN
    return value !== null
  }

  finish(kept: Kept): Float64Array {
    return keep(this.values, kept, NaN)
  }
}

export class AgeColumn extends MeasureColumn {
  protected measure(cell: Cell): number | null {
    const written = readNumber(cell)
    if (Number.isNaN(written?.value)) return NaN
    const { value, unit } = written?.per === 1 ? { value: asDecimal(written), unit: null } : readDuration(cell)
    const age = Number.isNaN(value) || unit === 'months' ? readYearsAndMonths(cell) / 12 : value
    return age >= 14 && age <= 100 ? age : null
  }
}

/** A share of full time. */
export class RateColumn extends MeasureColumn {
  /** The indexes of the cells that have no `%`, until `settle` has given them their unit. */
  private readonly bare: number[] = []

  protected measure(cell: Cell, index: number): number | null {
    const written = readNumber(cell)
    if (!written || Number.isNaN(written.value)) return written && NaN
    const value = asDecimal(written)
    if (value <= 0 || value > (written.per === 1 ? 100 : 1)) return null
    if (written.per === 1) this.bare.push(index)
    return value
  }

  protected override write(index: number, text: string): boolean {
    return super.write(index, text) && !(this.values[index] > 1)
  }

  /** Decides what `80` means. Among percentages a bare `1` is more likely full time than 1%, and is unreadable. */
  settle(context: Context, header: string, rows: Int32Array, counts: (index: number) => boolean): void {
    const { values, bare } = this
    const above = bare.find((index) => values[index] > 1 && counts(index))
    if (above === undefined) return
    const unit = context.settings.rates ?? unitInHeader(header)
    if (unit !== 'percent' && unit !== 'fraction') {
      const choices = (['percent', 'fraction'] as const).map(unitChoice)
      throw context.question(barePercent(header, values[above], rows[above]), 'rates', choices, rows[above])
    }
    if (unit === 'percent') context.note(unitNote(unit))
    for (const index of bare) {
      const fits = values[index] > 1 === (unit === 'percent')
      if (!fits) this.refuse(index, String(values[index]))
      values[index] = !fits ? NaN : unit === 'percent' ? shifted(values[index], 2) : values[index]
    }
  }
}
