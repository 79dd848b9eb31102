import { countCodes, UNREADABLE_CODE, type Labels } from '../../model/datasets/dataset.ts'
import { byCodeUnit, fold } from '../../model/text.ts'
import { unknownCode } from '../../messages/datasets/values.ts'
import { cellText, isNoValue, remembering, type Cell } from '../cells/cell.ts'
import { codeLists, codeNamed, type CodeField } from '../cells/codes.ts'
import type { Context } from '../context.ts'
import { Column, keep, readName, withRoom, type Kept } from './column.ts'

/** The settings' `values` for a field. */
class Meanings {
  /** By folded text. */
  readonly all: Map<string, string>
  isUsed = false

  constructor(context: Context, field: string) {
    const values: Record<string, Record<string, string> | undefined> = context.settings.values ?? {}
    this.all = new Map(Object.entries(values[field] ?? {}).map(([written, meant]) => [fold(written), meant]))
  }

  of(raw: string): string | undefined {
    const meant = this.all.get(fold(cellText(raw)))
    this.isUsed ||= meant !== undefined
    return meant
  }
}

/** A value from a closed list. */
export class CodeColumn extends Column<Uint8Array> {
  private codes = new Uint8Array(0)
  private readonly list: readonly string[]
  readonly meanings: Meanings
  private readonly codeOf: (text: string) => number

  constructor(context: Context, field: CodeField, position: number) {
    super(field, position)
    this.list = codeLists[field]
    this.meanings = new Meanings(context, field)
    for (const meaning of this.meanings.all.values()) {
      if (codeNamed(field, meaning) === 0) throw context.problem(unknownCode(field, meaning, this.list))
    }
    this.codeOf = remembering((raw) => {
      const text = this.meanings.of(raw) ?? cellText(raw)
      return isNoValue(text) ? 0 : codeNamed(field, text) || UNREADABLE_CODE
    })
  }

  read(rows: Cell[][], start: number, room: number): void {
    const codes = (this.codes = withRoom(this.codes, room))
    for (let offset = 0; offset < rows.length; offset++) {
      const cell = rows[offset][this.position] ?? ''
      const code = this.codeOf(typeof cell === 'string' ? cell : cellText(cell))
      if (code === UNREADABLE_CODE) this.refuse(start + offset, cell)
      codes[start + offset] = code
    }
  }

  value(index: number): string {
    return this.list[this.codes[index] - 1] ?? ''
  }

  protected write(index: number, text: string): boolean {
    this.codes = withRoom(this.codes, index + 1)
    this.codes[index] = this.codeOf(text)
    return this.codes[index] !== UNREADABLE_CODE
  }

  finish(kept: Kept): Uint8Array {
    return keep(this.codes, kept)
  }
}

const BROKEN = -1

/** Free text with few distinct values. */
export class LabelColumn extends Column<Labels> {
  private codes = new Int32Array(0)
  private readonly spellings = ['']
  private readonly known = new Map<string, number>([['', 0]])
  readonly meanings: Meanings

  constructor(context: Context, field: string, position: number) {
    super(field, position)
    this.meanings = new Meanings(context, field)
  }

  private codeOf(raw: string): number {
    let code = this.known.get(raw)
    if (code === undefined) {
      const label = this.meanings.of(raw) ?? readName(raw)
      code = label === null ? BROKEN : this.spellings.push(label) - 1
      this.known.set(raw, code)
    }
    return code
  }

  read(rows: Cell[][], start: number, room: number): void {
    const codes = (this.codes = withRoom(this.codes, room))
    for (let offset = 0; offset < rows.length; offset++) {
      const cell = rows[offset][this.position] ?? ''
      const code = this.codeOf(typeof cell === 'string' ? cell : cellText(cell))
      if (code === BROKEN) this.refuse(start + offset, cell)
      else codes[start + offset] = code
    }
  }

  /** What tells each row's answer, with `ask` called once for each spelling. */
  reader<T>(ask: (label: string) => T): (index: number) => T {
    const answers = this.spellings.map(ask)
    return (index) => answers[this.codes[index] ?? 0]
  }

  /** Gives the rows under a merged cell the value that they show. */
  spread(from: number, to: number): void {
    this.codes.fill(this.codes[from], from + 1, to)
  }

  value(index: number): string {
    return this.spellings[this.codes[index]] ?? ''
  }

  protected write(index: number, text: string): boolean {
    this.codes = withRoom(this.codes, index + 1)
    this.codes[index] = this.codeOf(text)
    return this.codes[index] !== BROKEN
  }

  finish(kept: Kept): Labels {
    return shareLabels(keep(this.codes, kept), this.spellings, this.field)
  }
}

function renumber(codes: Int32Array, renumbered: Int32Array): void {
  for (let index = 0; index < codes.length; index++) codes[index] = renumbered[codes[index]]
}

/**
 * Renumbers `codes` in place so that the spellings of one name share the most frequent of them.
 * Labels come out sorted and ties go by code unit, so the order of rows changes nothing.
 */
export function shareLabels(codes: Int32Array, spellings: string[], field: string): Labels {
  // An id is matched exactly; a name, whatever its case, its accents or a stray mark at its end.
  const keyOf = (label: string): string => (field === 'new_id' ? label : fold(label).replace(/(?<=.)[.,;]$/, ''))
  const counts = countCodes(codes, spellings.length)
  const rowsBySpelling = new Map<string, number>()
  spellings.forEach((spelling, code) => {
    if (counts[code] > 0) rowsBySpelling.set(spelling, (rowsBySpelling.get(spelling) ?? 0) + counts[code])
  })
  const rarestFirst = [...rowsBySpelling].toSorted((a, b) => a[1] - b[1] || byCodeUnit(b[0], a[0]))
  const labelByKey = new Map(rarestFirst.map(([spelling]) => [keyOf(spelling), spelling]))
  const labels = [...labelByKey.values()].toSorted(byCodeUnit)
  const codeByKey = new Map(labels.map((label, code) => [keyOf(label), code]))
  const renumbered = Int32Array.from(spellings, (spelling) => codeByKey.get(keyOf(spelling)) ?? 0)
  if (renumbered.some((code, old) => code !== old)) renumber(codes, renumbered)
  return { codes, labels }
}
