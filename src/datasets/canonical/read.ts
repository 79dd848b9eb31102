import * as z from 'zod/mini'
import { datasetLimits } from '../../model/datasets/limits.ts'
import {
  censusFields,
  movementFields,
  UNREADABLE_CODE,
  type Dataset,
  type DeathRates,
  type Field,
  type UnreadableCell,
} from '../../model/datasets/dataset.ts'
import { makeDay, NO_DAY, UNREADABLE_DAY } from '../../model/day.ts'
import { Problem } from '../../model/failure.ts'

import { damagedCanonical, newerCanonical } from '../../messages/datasets/files.ts'
import { remembering } from '../cells/cell.ts'
import { codeLists, type CodeField } from '../cells/codes.ts'
import { parseLines } from '../json-lines.ts'
import { assemble, layoutOf, type People, type Slot, type Stored } from '../layout.ts'
import { shareLabels } from '../people/names.ts'
import { CANONICAL_FORMAT, ROWS_CLOSE, ROWS_OPEN } from './write.ts'

/** Built on use: most runs never open an archive. */
function parseHead(json: unknown): Head {
  const count = z.int().check(z.gte(0), z.lte(2 ** 31 - 1))
  const text = z.string()
  const change = z.strictObject({ field: z.enum([...censusFields, ...movementFields]), before: text, after: text })
  const adjustment = { kind: z.enum(['corrected', 'excluded']), employee: z.nullable(text), file: text, row: count, reason: text }
  return z
    .strictObject({
      format: z.literal(CANONICAL_FORMAT),
      kind: z.enum(['census', 'movements', 'comparison', 'mortality', 'curve']),
      size: count,
      notes: z.array(z.strictObject({ code: text, file: text, text: z.strictObject({ fr: text, en: text }) })),
      sources: z._default(
        z.array(z.strictObject({ file: text, headers: z.record(text, text), start: count, inline: z.boolean() })),
        [],
      ),
      adjustments: z._default(z.array(z.strictObject({ ...adjustment, changes: z.array(change) })), []),
      columns: z.array(text).check(z.maxLength(20)),
    })
    .parse(json)
}

interface Head extends Pick<People, 'size' | 'notes' | 'sources' | 'adjustments'> {
  kind: Dataset['kind']
  columns: string[]
}

function ensure(holds: boolean): asserts holds {
  if (!holds) throw new RangeError('Not a canonical dataset')
}

/** The reverse of `toCanonical`, for bytes that anyone may have written. `path` names them in messages. */
export function fromCanonical(bytes: Uint8Array, path: string): Dataset {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  const format = Number(/"format": (\d+)/.exec(buffer.toString('utf8', 0, 100))?.[1])
  if (format > CANONICAL_FORMAT) throw new Problem({ ...newerCanonical, file: path })
  try {
    const open = buffer.indexOf(ROWS_OPEN)
    const close = buffer.length - ROWS_CLOSE.length
    ensure(open > 0 && open < 64 * 2 ** 20 && buffer.toString('utf8', close) === ROWS_CLOSE)
    const head = parseHead(JSON.parse(`${buffer.toString('utf8', 0, open - 1)}}`))
    // Each row takes some bytes for each column, so a size that they cannot hold is refused before room is made for it.
    ensure(head.size * head.columns.length * 2 <= buffer.length)
    const rows = rowsOf(buffer.subarray(open + ROWS_OPEN.length, close), head)
    return head.kind === 'mortality' || head.kind === 'curve' ? readTable(head, rows) : readPeople(head, head.kind, rows)
  } catch {
    throw new Problem({ ...damagedCanonical, file: path })
  }
}

function* rowsOf(lines: Buffer, { size, columns }: Head): Generator<unknown[]> {
  let count = 0
  for (const row of parseLines(lines, ',\n', 8 * datasetLimits.rowLength)) {
    ensure(Array.isArray(row) && row.length === columns.length && ++count <= size)
    yield row
  }
  ensure(count === size)
}

function readTable({ kind, size, notes, columns }: Head, rows: Iterable<unknown[]>): Dataset {
  ensure(size <= datasetLimits.tableRows && (kind === 'curve' ? /^term,rate$/ : /^age,qx(,qy)?$/).test(columns.join()))
  const all = [...rows] as number[][]
  const [first, second] = columns.slice(1).map((_, rank) => {
    const points = all.map((row) => [row[0], row[rank + 1]]).filter(([, value]) => value !== null || columns.length === 2)
    ensure(points.length > 0 && points.every((point) => point.every(Number.isFinite) && point[0] >= 0 && point[0] <= 150))
    return points
  })
  if (kind === 'curve') {
    ensure(first.every(([term, rate], index) => rate >= -0.1 && rate <= 0.5 && !(term <= first[index - 1]?.[0])))
    return { kind, curve: Object.fromEntries(first), notes }
  }
  return { kind: 'mortality', ...deathRates(first), ...(second && { female: deathRates(second) }), notes }
}

function deathRates(points: number[][]): DeathRates {
  const [[firstAge]] = points
  ensure(Number.isInteger(firstAge) && points.every(([age, qx], index) => age === firstAge + index && qx >= 0 && qx <= 1))
  return { firstAge, qx: points.map(([, qx]) => qx) }
}

interface Filler {
  /** `null` is an empty cell, and `undefined` one that cannot be read. */
  set(index: number, value: unknown): void
  finish(): Stored['values']
}

function fillerOf([field, , type]: Slot, size: number): Filler {
  const filler = <T extends Int32Array | Float64Array | Uint8Array>(
    values: T,
    empty: number,
    unreadable: number,
    read: (value: never) => number,
  ): { set: Filler['set']; finish: () => T } => ({
    set(index: number, value: unknown): void {
      if (value === null || value === undefined) values[index] = value === null ? empty : unreadable
      else {
        ensure(type === 'amount' ? Number.isFinite(value) : typeof value === 'string')
        values[index] = read(value as never)
        ensure(type === 'amount' || values[index] > 0)
      }
    },
    finish: () => values,
  })
  if (type === 'amount') return filler(new Float64Array(size), NaN, NaN, (amount: number) => amount + 0)
  if (type === 'day') return filler(new Int32Array(size), NO_DAY, UNREADABLE_DAY, remembering(readDay))
  if (type === 'code') {
    const list: readonly string[] = codeLists[field as CodeField]
    return filler(new Uint8Array(size), 0, UNREADABLE_CODE, (code: string) => list.indexOf(code) + 1)
  }
  const known = new Map([['', 0]])
  const { set, finish } = filler(
    new Int32Array(size),
    0,
    0,
    (label: string) => known.get(label) ?? known.set(label, known.size).size - 1,
  )
  return { set, finish: () => shareLabels(finish(), [...known.keys()], field) }
}

function readDay(text: string): number {
  const parts = /^(\d\d|[1-9]\d{3})-(\d\d)-(\d\d)$/.exec(text)
  return parts ? makeDay(Number(parts[1]), Number(parts[2]), Number(parts[3])) : UNREADABLE_DAY
}

function readPeople(
  { size, notes, sources, adjustments, columns }: Head,
  kind: People['kind'],
  lines: Iterable<unknown[]>,
): People {
  const layout = layoutOf(kind, columns.slice(2))
  ensure(columns.join() === ['row', 'id', ...layout.map(([field]) => field)].join())
  ensure(sources[0]?.start === 0 && sources.every(({ start }, rank) => start <= (sources[rank + 1]?.start ?? size)))
  const fillers = layout.map((slot) => fillerOf(slot, size))
  const ids: string[] = []
  const rows = new Int32Array(size)
  const unreadable: UnreadableCell[] = []
  for (const cells of lines) {
    const index = ids.length
    for (let rank = 1; rank < cells.length; rank++) {
      if (typeof cells[rank] !== 'object' || cells[rank] === null) continue
      const { field, unreadable: text } = cells[rank] as { field: Field; unreadable: unknown }
      ensure(
        typeof text === 'string' &&
          (field === columns[rank] || (field === 'annual_salary' && columns[rank] === 'monthly_salary')),
      )
      unreadable.push({ index, field, text })
      cells[rank] = undefined
    }
    const id = cells[1] ?? ''
    rows[index] = cells[0] as number
    ensure(typeof id === 'string' && rows[index] === cells[0] && rows[index] > 0)
    ids.push(id)
    for (let rank = 0; rank < fillers.length; rank++) fillers[rank].set(index, cells[rank + 2])
  }
  return assemble(
    kind,
    { size, ids, rows, sources, unreadable, adjustments, notes },
    layout,
    fillers.map((filler) => filler.finish()),
  )
}
