/** What a Word document is made of, as plain data. Text is never anything but text, and figures come already formatted. */
import type { Bar, BridgeLine } from '../../model/results/bridge.ts'
import type { Language } from '../../model/text.ts'

export interface Column {
  title: string
  /** Figures stand on the right. */
  isFigure?: boolean
  /** Its share of the page's width, against the others'. 1 by default. */
  width?: number
}

/** `total` is bold under a rule, `group` heads the rows that follow, and `detail` is a small grey note on the row above. A row of one cell spans the table. */
export type Row = string[] | { cells: string[]; look: 'total' | 'group' | 'detail' }

export type Block =
  | { kind: 'heading'; text: string; level: 1 | 2 }
  | { kind: 'paragraph'; text: string; look?: 'strong' | 'note' }
  | { kind: 'list'; items: string[] }
  | { kind: 'facts'; facts: [name: string, value: string][] }
  | { kind: 'table'; columns: Column[]; rows: Row[] }
  /** A chart of floating bars, on an axis that starts at 0. */
  | { kind: 'bridge'; title: string; bars: Bar<BridgeLine>[] }
  /** Framed room to write in, side by side, under each label. */
  | { kind: 'room'; labels: string[]; lines: number }

export interface WordDocument {
  language: Language
  title: string
  subtitle?: string
  /** At the foot of each page, beside its number. */
  footer: string
  blocks: Block[]
}

export const heading = (text: string, level: 1 | 2 = 1): Block => ({ kind: 'heading', text, level })
export const paragraph = (text: string, look?: 'strong' | 'note'): Block => ({ kind: 'paragraph', text, look })
export const list = (items: string[]): Block => ({ kind: 'list', items })
export const facts = (pairs: [name: string, value: string][]): Block => ({ kind: 'facts', facts: pairs })
export const table = (columns: Column[], rows: Row[]): Block => ({ kind: 'table', columns, rows })
export const room = (labels: string[], lines: number): Block => ({ kind: 'room', labels, lines })
