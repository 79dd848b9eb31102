/** The sheet of visible inputs, whose cells and columns have names that the formulas use. */
import { planTooIntricate } from '../../../messages/reports/failures.ts'
import { Problem } from '../../../model/failure.ts'
import type { Key } from '../../../model/terms/key.ts'
import type { Language, Text } from '../../../model/text.ts'
import { isFormula, type Book, type Cell, type Format, type Formula, type Sheet, type Value } from '../book.ts'

/** Excel takes a workbook with a longer one for damaged. */
const LONGEST_FORMULA = 8192

/** The method's ε, as formulas write it. */
export const EPS = '1E-9'

/** A formula, given the formula of its argument. */
export type Lookup = (argument: string) => string

export const floor: Lookup = (value) => `INT(${value}+${EPS})`
/** Of a value that is not negative. */
export const ceil: Lookup = (value) => `ROUNDUP(MAX(0,${value}-${EPS}),0)`

/** The product of the factors that the terms call for. */
export const product = (...factors: (string | false | undefined)[]): string => factors.filter(Boolean).join('*')

type Label = Text | string

/** Formulas are written with `{name}` for a name of this form. */
export class Form {
  readonly book: Book
  readonly language: Language
  private readonly sheet: Sheet
  private readonly date: string | null
  /** The number of the last row written. */
  row = 0

  /** A `date` sets apart the sheets and names of two forms in one workbook. */
  constructor(book: Book, title: Text, language: Language, date: string | null) {
    this.book = book
    this.language = language
    this.date = date
    this.sheet = book.sheet(this.sheetName(title), [52, 22, 22, 16])
  }

  sheetName(title: Text): string {
    return title[this.language] + (this.date ? ` ${this.date}` : '')
  }

  say(label: Label): string {
    return typeof label === 'string' ? label : label[this.language]
  }

  formula(text: string, result: number | string): Formula {
    const formula = text.replace(/\{(\w+)\}/g, (_, name: string) => this.fullName(name))
    if (formula.length > LONGEST_FORMULA) throw new Problem(planTooIntricate)
    return { formula, result }
  }

  name(name: string, sheet: string, column: number, first: number, last = first): void {
    this.book.name(this.fullName(name), sheet, column, first, last)
  }

  line(...cells: Cell[]): void {
    this.row = this.sheet.line(...cells)
  }

  heading(...titles: Label[]): void {
    this.line()
    this.line(
      ...[0, 1, 2, 3].map((rank): Cell => [this.say(titles[rank] ?? '') || null, rank === 0 ? 'text' : 'plain', 'header']),
    )
  }

  subheading(title: Label): void {
    this.line([this.say(title), 'text', 'strong'])
  }

  /** Describes the method, and cannot be changed. */
  fact(label: Label, value: Label | null): void {
    if (value !== null) this.line([this.say(label), 'text'], [this.say(value), 'text'])
  }

  /** The option that a key takes, which is built into the formulas. */
  option({ name, options }: Key, option: string): void {
    this.fact(name, options![option].name)
  }

  /** An input, or a figure that a formula draws from the inputs. Gives what formulas call it. */
  value(label: Label, name: string, value: Value, format: Format): string {
    this.line([this.say(label), 'text'], [value, format, isFormula(value) ? 'plain' : 'input'])
    this.name(name, this.sheet.name, 1, this.row)
    return `{${name}}`
  }

  /** `rowAt` is given the rank of a row and its number on the sheet. Gives what formulas call each column. */
  table<K extends string>(
    name: string,
    columns: Record<K, [Text, Format]>,
    size: number,
    rowAt: (index: number, row: number) => Value[],
  ): Record<K, string> {
    const [keys, headings] = [Object.keys(columns), Object.values<[Text, Format]>(columns)]
    this.line(...headings.map(([title]): Cell => [this.say(title), 'plain', 'label']))
    const first = this.row + 1
    for (let index = 0; index < size; index++) {
      const values = rowAt(index, first + index)
      this.line(...values.map((value, rank): Cell => [value, headings[rank][1], isFormula(value) ? 'plain' : 'input']))
    }
    keys.forEach((key, rank) => this.name(`${name}_${key}`, this.sheet.name, rank, first, this.row))
    return Object.fromEntries(keys.map((key) => [key, `{${name}_${key}}`])) as Record<K, string>
  }

  private fullName(name: string): string {
    return this.date ? `${name}_${this.date.replaceAll('-', '')}` : name
  }
}
