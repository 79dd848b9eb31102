/** The sheet of visible inputs, whose cells and columns have names that the formulas use. */
import { planTooIntricate } from '../../messages/reports/failures.ts'
import { Problem } from '../../model/failure.ts'
import { isFormula, type Book, type Format, type Formula, type Heading, type Cell, type Sheet, type Value } from './book.ts'

/** Excel takes a workbook with a longer one for damaged. */
const LONGEST_FORMULA = 8192

/** The method's ε, as formulas write it. */
export const EPS = '1E-9'

/** Formulas are written with `{name}` for a name of this form. */
export class Form {
  readonly sheet: Sheet
  private readonly book: Book
  private readonly suffix: string
  /** The number of the last row written. */
  row = 0

  /** `suffix` sets apart the names of two forms in one workbook. */
  constructor(book: Book, title: string, suffix: string) {
    this.book = book
    this.suffix = suffix
    this.sheet = book.sheet(title, [52, 22, 22, 16])
  }

  formula(text: string, result: number | string): Formula {
    const formula = text.replace(/\{(\w+)\}/g, (_, name: string) => name + this.suffix)
    if (formula.length > LONGEST_FORMULA) throw new Problem(planTooIntricate)
    return { formula, result }
  }

  name(name: string, sheet: string, column: number, first: number, last = first): void {
    this.book.name(name + this.suffix, sheet, column, first, last)
  }

  line(cells: Cell[]): void {
    this.row = this.sheet.line(...cells)
  }

  heading(...titles: string[]): void {
    this.line([])
    this.line([0, 1, 2, 3].map((rank) => [titles[rank] ?? null, rank === 0 ? 'text' : 'plain', 'header']))
  }

  /** Describes the method, and cannot be changed. */
  fact(label: string, value: string | null): void {
    if (value !== null)
      this.line([
        [label, 'text'],
        [value, 'text'],
      ])
  }

  /** An input, or a figure that a formula draws from the inputs. */
  value(label: string, name: string, value: Value, format: Format): void {
    this.line([
      [label, 'text'],
      [value, format, isFormula(value) ? 'plain' : 'input'],
    ])
    this.name(name, this.sheet.name, 1, this.row)
  }

  /** `rowAt` is given the rank of a row and its number on the sheet. */
  table(columns: (Heading & { name: string })[], size: number, rowAt: (index: number, row: number) => Value[]): void {
    this.line(columns.map(({ title }) => [title, 'plain', 'label']))
    const first = this.row + 1
    for (let index = 0; index < size; index++) {
      this.line(
        rowAt(index, first + index).map((value, rank) => [value, columns[rank].format, isFormula(value) ? 'plain' : 'input']),
      )
    }
    columns.forEach(({ name }, rank) => this.name(name, this.sheet.name, rank, first, this.row))
  }
}
