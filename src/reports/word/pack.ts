/** Lays a document out with the Word library. */
import { Document, Footer, Packer, PageNumber, Paragraph, Tab, Table, TableBorders, TableCell, TableRow, TextRun } from 'docx'
import type { IBorderOptions, IParagraphOptions, ITableCellOptions } from 'docx'
import type { Block, Column, Row, WordDocument } from './blocks.ts'
import { bridgeChart } from './chart.ts'
import { A4, colours, stylesIn, TEXT_WIDTH } from './styles.ts'

/** A table of up to this many rows stays on one page. */
const SHORT_TABLE = 18
const LINE_HEIGHT = 280
const [CELL_MARGIN, DIGIT_WIDTH, NARROWEST] = [80, 95, 600]

/** XML cannot hold these, and Word refuses a file that does. */
const storable = (text: string): string => text.replace(/\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu, ' ')

const line = (text: string, options: IParagraphOptions): Paragraph =>
  new Paragraph({
    ...options,
    children: text.split('\n').map((part, rank) => new TextRun({ text: storable(part), break: rank > 0 ? 1 : undefined })),
  })

const rule = (color: string, size = 4): IBorderOptions => ({ style: 'single', size, color })
const thin = rule(colours.rule)

interface Look extends Pick<ITableCellOptions, 'borders' | 'shading'> {
  style: string
}

const looks = {
  plain: { style: 'Cell', borders: { bottom: thin } },
  label: { style: 'CellLabel', borders: { bottom: thin } },
  detail: { style: 'CellDetail', borders: { bottom: thin } },
  header: { style: 'CellHeader', shading: { fill: colours.navy } },
  group: { style: 'CellStrong', borders: { bottom: thin } },
  total: { style: 'CellStrong', borders: { top: rule(colours.navy, 6), bottom: thin }, shading: { fill: colours.tint } },
  room: { style: 'CellLabel', borders: { top: thin, bottom: thin, left: thin, right: thin } },
} satisfies Record<string, Look>

interface Line {
  cells: string[]
  /** One for all its cells, or one each. */
  look: Look | Look[]
  height?: number
}

/** Each column has its share of the page, but a column of figures has at least what keeps them on one line. */
function widthsOf(columns: Omit<Column, 'title'>[], lines: Line[]): number[] {
  const figures = lines.filter(({ look, cells }) => look !== looks.header && cells.length > 1)
  const least = columns.map(({ isFigure }, rank) =>
    isFigure ? 2 * CELL_MARGIN + DIGIT_WIDTH * Math.max(0, ...figures.map(({ cells }) => cells[rank]?.length ?? 0)) : 0,
  )
  const fixed = new Set<number>()
  for (;;) {
    const room = TEXT_WIDTH - least.reduce((total, width, rank) => total + (fixed.has(rank) ? width : 0), 0)
    const shares = columns.reduce((total, { width = 1 }, rank) => total + (fixed.has(rank) ? 0 : width), 0)
    const widths = columns.map(({ width = 1 }, rank) =>
      fixed.has(rank) ? least[rank] : Math.max(NARROWEST, Math.floor((room * width) / shares)),
    )
    const short = widths.findIndex((width, rank) => width < least[rank])
    if (short < 0) return widths
    fixed.add(short)
  }
}

/** `leadsOn` keeps it on the page of what follows. */
function grid(columns: Omit<Column, 'title'>[], lines: Line[], leadsOn = false): (Table | Paragraph)[] {
  const widths = widthsOf(columns, lines)
  const rows = lines.map(({ cells, look, height }, row) => {
    const next = lines[row + 1]?.look
    const leads = row === 0 || look === looks.group || next === looks.total || next === looks.detail
    const spans = cells.length === 1
    const keepNext = next ? leads || lines.length <= SHORT_TABLE : leadsOn
    const children = (spans ? columns.slice(0, 1) : columns).map(({ isFigure }, rank) => {
      const { style, ...frame } = Array.isArray(look) ? look[rank] : look
      const content = line(cells[rank] ?? '', { style, keepNext, alignment: isFigure ? 'right' : undefined })
      return new TableCell({
        ...frame,
        ...(next === looks.detail && { borders: undefined }),
        ...(spans ? { columnSpan: columns.length } : { width: { size: widths[rank], type: 'dxa' } }),
        children: [content],
      })
    })
    return new TableRow({
      children,
      tableHeader: look === looks.header || undefined,
      // What a reader writes in a room may outgrow the page.
      cantSplit: height === undefined || undefined,
      height: height ? { value: height, rule: 'atLeast' } : undefined,
    })
  })
  if (rows.length === 0) return []
  return [
    new Table({
      rows,
      layout: 'fixed',
      width: { size: TEXT_WIDTH, type: 'dxa' },
      columnWidths: widths,
      borders: TableBorders.NONE,
      margins: { top: 40, bottom: 40, left: CELL_MARGIN, right: CELL_MARGIN },
    }),
    // Word would join two tables that touch.
    new Paragraph({ style: 'Gap', keepNext: leadsOn }),
  ]
}

const lineOf = (row: Row): Line =>
  Array.isArray(row) ? { cells: row, look: looks.plain } : { cells: row.cells, look: looks[row.look] }

function laidOut(block: Block, next?: Block): (Table | Paragraph)[] {
  switch (block.kind) {
    case 'heading':
      return [line(block.text, { heading: `Heading${block.level}` })]
    case 'paragraph': {
      const style = { strong: 'Lead', note: 'Note', plain: 'Body' }[block.look ?? 'plain']
      return [line(block.text, { style, keepNext: next !== undefined && !['heading', 'paragraph'].includes(next.kind) })]
    }
    case 'list':
      return block.items.map((item) => line(item, { bullet: { level: 0 } }))
    case 'facts':
      return grid(
        [{ width: 2 }, { width: 3 }],
        block.facts.map((cells) => ({ cells, look: [looks.label, looks.plain] })),
      )
    case 'table':
      return grid(block.columns, [
        { cells: block.columns.map(({ title }) => title), look: looks.header },
        ...block.rows.map(lineOf),
      ])
    case 'bridge':
      return [bridgeChart(block.title, block.bars)]
    case 'room':
      return grid(
        block.labels.map(() => ({})),
        [{ cells: block.labels, look: looks.room, height: block.lines * LINE_HEIGHT }],
        next?.kind === 'room',
      )
  }
}

export function packed({ language, title, subtitle, footer, blocks }: WordDocument): Promise<Uint8Array> {
  const foot = new Paragraph({
    style: 'Footer',
    tabStops: [{ type: 'right', position: TEXT_WIDTH }],
    children: [
      new TextRun(storable(footer)),
      ...[new Tab(), PageNumber.CURRENT, ' / ', PageNumber.TOTAL_PAGES].map((part) => new TextRun({ children: [part] })),
    ],
  })
  const children = [
    line(title, { heading: 'Title' }),
    ...(subtitle ? [line(subtitle, { style: 'Subtitle' })] : []),
    ...blocks.flatMap((block, rank) => laidOut(block, blocks[rank + 1])),
  ]
  return Packer.toBuffer(
    new Document({
      title: storable(title),
      creator: 'Etalon',
      lastModifiedBy: 'Etalon',
      styles: stylesIn(language),
      sections: [{ properties: { page: A4 }, footers: { default: new Footer({ children: [foot] }) }, children }],
    }),
  )
}
