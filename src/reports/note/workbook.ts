/** The note as a workbook. Each total is a formula, so that a reader sees what it adds up. */
import { columnLetter } from '../../datasets/cells/cell.ts'
import { noteWords } from '../../messages/year-end/note.ts'
import type { Language } from '../../model/text.ts'
import { writeWorkbook, type Cell, type Format, type Sheet } from '../workbook/book.ts'
import type { FigureRow, FigureTable, Note, NoteBlock, NoteUnit } from './model.ts'

const formats: Record<NoteUnit, Format> = { whole: 'count', years: 'tenths', rate: 'share' }

/** The label and the paragraph come before them. */
const FIRST_FIGURE = 2

function writeFigures(sheet: Sheet, { title, columns, rows }: FigureTable, language: Language): void {
  const cites = rows.some(({ paragraph }) => paragraph)
  sheet.line(
    [title, 'text', 'header'],
    [cites ? noteWords.paragraph[language] : null, 'text', 'header'],
    ...columns.map((column): Cell => [column.title, 'plain', 'header']),
  )
  const places = new Map<FigureRow, number>()
  for (const row of rows) {
    const { label, paragraph = null, values, unit, adds } = row
    const look = adds ? 'total' : 'wrapped'
    const figures = values.map((result, rank): Cell => {
      const formula = adds?.map((part) => columnLetter(FIRST_FIGURE + rank) + places.get(part)).join('+')
      return [formula ? { formula, result: result! } : result, formats[unit ?? columns[rank].unit ?? 'whole'], look]
    })
    places.set(row, sheet.line([label, 'text', look], [paragraph, 'text', look], ...figures))
  }
}

function writeBlock(sheet: Sheet, block: NoteBlock, language: Language): void {
  if (block.kind === 'figures') writeFigures(sheet, block, language)
  else if (block.kind === 'words') {
    sheet.line(...block.titles.map((title): Cell => [title, 'text', 'header']))
    for (const row of block.rows) sheet.line(...row.map((text): Cell => [text, 'text', 'wrapped']))
  } else if (block.kind === 'list') for (const item of block.items) sheet.paragraph(`• ${item}`)
  else if (block.kind === 'blank') sheet.paragraph(`${block.text}\n\n`, 'input')
  else sheet.paragraph(block.text, block.kind === 'heading' ? 'title' : block.look)
  if (block.kind !== 'heading') sheet.line()
}

function widthsOf(blocks: NoteBlock[]): number[] {
  const figures = Math.max(0, ...blocks.map((block) => (block.kind === 'figures' ? block.columns.length : 0)))
  return figures > 0 ? [figures > 2 ? 42 : 56, 13, ...Array<number>(figures).fill(18)] : [30, 44, 44]
}

export function writeNoteWorkbook(file: string, { language, title, subtitle, footer, parts }: Note): Promise<void> {
  return writeWorkbook(file, {}, (book) => {
    for (const { name, blocks } of parts) {
      const sheet = book.sheet(name, widthsOf(blocks))
      sheet.paragraph(title, 'title')
      sheet.paragraph(subtitle, 'note')
      sheet.line()
      for (const block of blocks) writeBlock(sheet, block, language)
      sheet.paragraph(footer, 'note')
    }
  })
}
