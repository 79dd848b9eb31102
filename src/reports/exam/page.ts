/** How an exam's sheets are laid out: a label in the first column, its value in the second, and a remark beside it. */
import type { Language, Text } from '../../model/text.ts'
import type { Book, Cell, Format, Look, Sheet, Value } from '../workbook/book.ts'

const LABEL_WIDTH = 54
const widths = [LABEL_WIDTH, 20, 20, ...Array<number>(6).fill(14)]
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

const indent = (depth: number): string => '    '.repeat(depth)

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

  header(...titles: (Text | string)[]): void {
    this.sheet.line(...titles.map((title): Cell => [this.say(title), 'text', 'header']))
  }

  /** A label too long for its column starts on the lines above. */
  row(label: Text | string, cells: Cell[], depth = 0): void {
    const lines = wrapped(this.say(label), LABEL_WIDTH + 4 - indent(depth).length).map((line) => indent(depth) + line)
    for (const line of lines.slice(0, -1)) this.sheet.line([line, 'plain'])
    this.sheet.line([lines.at(-1)!, 'text'], ...cells)
  }

  /** A word may need two columns, so the remark starts in the next. */
  fact(label: Text | string, value: Value, format: Format, remark: Text | string = '', depth = 0): void {
    const note = this.say(remark)
    const aside: Cell[] = note
      ? [
          [null, 'plain'],
          [note, 'plain', 'note'],
        ]
      : []
    this.row(label, [[value, format, 'given'], ...aside], depth)
  }
}
