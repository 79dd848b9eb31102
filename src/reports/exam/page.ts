/** How an exam's sheets are laid out: a label in the first column, its value in the second, and a remark beside it. */
import type { Language, Text } from '../../model/text.ts'
import type { Book, Cell, Format, Look, Sheet, Value } from '../workbook/book.ts'

const LABEL_WIDTH = 54
const VALUE_WIDTH = 20
const widths = [LABEL_WIDTH, ...Array<number>(12).fill(VALUE_WIDTH)]
/** In characters. Text runs on over the empty cells beside it, and is cut into lines so that none needs merging. */
const PAGE_WIDTH = 165

function wrapped(text: string, width: number): string[] {
  const lines = ['']
  for (const word of text.split(' ')) {
    const last = lines.at(-1)!
    if (last !== '' && last.length + word.length >= width) lines.push(word)
    else lines[lines.length - 1] = last === '' ? word : `${last} ${word}`
  }
  return lines
}

/** Plain spaces at the start of a cell are dropped. */
const indent = (depth: number): string => '\u00a0'.repeat(4 * depth)

export class Page {
  readonly language: Language
  private readonly sheet: Sheet

  constructor(book: Book, name: string, language: Language) {
    this.sheet = book.sheet(name, widths, 'landscape')
    this.language = language
  }

  say(text: Text | string): string {
    return typeof text === 'string' ? text : text[this.language]
  }

  paragraph(text: Text | string, look?: Look, depth = 0): void {
    for (const line of wrapped(this.say(text), PAGE_WIDTH)) this.sheet.line([indent(depth) + line, 'plain', look])
  }

  gap(): void {
    this.sheet.line()
  }

  heading(text: Text | string): void {
    this.gap()
    this.paragraph(text, 'section')
  }

  /** A title too long for its column goes on in a second row. */
  header(...titles: (Text | string)[]): void {
    const lines = titles.map((title, column) => wrapped(this.say(title), widths[column] - 1))
    for (let row = 0; lines.some((own) => row < own.length); row++)
      this.sheet.line(...lines.map((own): Cell => [own[row] ?? null, 'text', 'header']))
  }

  /** A label too long for its column starts on the lines above. */
  row(label: Text | string, cells: Cell[], depth = 0, look?: Look): void {
    const lines = wrapped(this.say(label), LABEL_WIDTH + 4 - indent(depth).length).map((line) => indent(depth) + line)
    for (const line of lines.slice(0, -1)) this.sheet.line([line, 'plain', look])
    this.sheet.line([lines.at(-1)!, 'text', look], ...cells)
  }

  /** A word may need two columns, so the remark starts in the next. With no value, the label heads the rows under it. */
  fact(label: Text | string, value: Value, format: Format, remark: Text | string = '', depth = 0): void {
    const note = this.say(remark)
    const aside: Cell[] = note
      ? [
          [null, 'plain'],
          [note, 'plain', 'note'],
        ]
      : []
    this.row(label, [[value, format, 'given'], ...aside], depth, value === null ? 'strong' : undefined)
  }
}
