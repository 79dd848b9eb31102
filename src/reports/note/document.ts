/** The note as a Word document. */
import { formatNumber, formatPercent } from '../../messages/format.ts'
import { noteWords } from '../../messages/year-end/note.ts'
import type { Language } from '../../model/text.ts'
import { room, table, type Block, type Row, type WordDocument } from '../word/blocks.ts'
import type { FigureTable, Note, NoteBlock, NoteUnit } from './model.ts'

const LINES_TO_WRITE = 3

function worded(value: number | null, unit: NoteUnit, language: Language): string {
  if (value === null) return ''
  if (unit === 'rate') return formatPercent(value, language, 1, 1)
  return unit === 'years' ? formatNumber(value, language, 1, 1) : value === 0 ? '–' : formatNumber(value, language, 0)
}

function figureTable({ title, columns, rows }: FigureTable, language: Language): Block {
  const cites = rows.some(({ paragraph }) => paragraph)
  const figures = columns.map((column) => ({ title: column.title, isFigure: true, width: column.unit === 'rate' ? 1 : 2 }))
  return table(
    [{ title, width: cites ? 5 : 3.6 }, ...(cites ? [{ title: noteWords.paragraph[language], width: 1.7 }] : []), ...figures],
    rows.map(({ label, paragraph = '', values, unit, adds }): Row => {
      const amounts = values.map((value, rank) => worded(value, unit ?? columns[rank].unit ?? 'whole', language))
      const cells = [label, ...(cites ? [paragraph] : []), ...amounts]
      return adds ? { cells, look: 'total' } : cells
    }),
  )
}

function blockOf(block: NoteBlock, language: Language): Block {
  if (block.kind === 'figures') return figureTable(block, language)
  if (block.kind === 'blank') return room([block.text], LINES_TO_WRITE)
  if (block.kind !== 'words') return block
  const width = 6 / (block.titles.length - 1)
  return table(
    block.titles.map((title, rank) => ({ title, width: rank === 0 ? 1.8 : width })),
    block.rows,
  )
}

export const documentOf = ({ parts, ...note }: Note): WordDocument => ({
  ...note,
  blocks: parts.flatMap(({ blocks }) => blocks.map((block) => blockOf(block, note.language))),
})
