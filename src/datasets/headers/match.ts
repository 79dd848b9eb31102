import type { Field } from '../../model/datasets/dataset.ts'
import { remembered } from '../../model/remembered.ts'
import { fold } from '../../model/text.ts'
import { columnLetter, columnPosition, remembering, type Cell } from '../cells/cell.ts'
import type { Shape, Test } from './shapes.ts'
import { headerWords } from './words.ts'

/** How one row of headers meets a shape. */
export interface Match {
  /** The positions that fit each field: more than one is an ambiguity. */
  found: Map<string, number[]>
  /** For a field that the user named, the positions that fit each of the names. */
  named: Map<string, number[][]>
  /** Columns that may hold a field that has none. */
  doubts: Map<string, number[]>
  /** The positions that are found, named or ignored. */
  used: Set<number>
  /** Whether every required field has a column, and those that have none. */
  fits: boolean
  lacks: string[]
  score: number
}

const foldedRows = new WeakMap<string[], string[]>()

/** The positions that a header, or `column F`, names. */
export function positionsOf(reference: string, headers: string[]): number[] {
  const name = fold(reference)
  const folded = remembered(foldedRows, headers, () => headers.map(fold))
  const positions = [...folded.keys()].filter((position) => folded[position] === name)
  const letter = /^(?:column|colonne) ([a-z]{1,3})$/.exec(name)
  return positions.length === 0 && letter ? [columnPosition(letter[1])] : positions
}

/** What names a column in the settings. */
export function referenceTo(position: number, headers: string[]): string {
  const header = headers[position] ?? ''
  return header !== '' && positionsOf(header, headers).length === 1 ? header : `column ${columnLetter(position)}`
}

export class Matcher {
  readonly shape: Shape
  /** The headers that the user gave for some fields. */
  readonly names: Map<string, string[]>
  private readonly ignore: string[]
  private readonly words = remembering(headerWords)

  constructor(shape: Shape, names: Record<string, string[] | undefined> = {}, ignore: string[] = []) {
    this.shape = shape
    this.names = new Map(Object.entries(names).flatMap(([field, headers]) => (headers ? [[field, headers]] : [])))
    this.ignore = ignore
  }

  /** Whether a header names that field or, if none is given, any. */
  knows(header: string, field?: string): boolean {
    const words = this.words(header)
    const among = <T>(entries: Iterable<[string, T]>): T[] =>
      [...entries].flatMap(([each, value]) => (each === (field ?? each) ? [value] : []))
    const isNamed = among(this.names).some((names) => names.some((name) => fold(name) === fold(header)))
    return isNamed || among(Object.entries(this.shape.rules)).some(({ tests }) => tests.some((test) => test(words, () => [])))
  }

  match(headers: string[], below: Cell[][]): Match {
    const { rules, required, alternatives } = this.shape
    const named = new Map([...this.names].map(([field, names]) => [field, names.map((name) => positionsOf(name, headers))]))
    // A column that is one part of a joined id may still be the entity.
    const taken = new Set([...named.values()].flatMap((parts) => (parts.length === 1 ? parts[0] : [])))
    for (const reference of this.ignore) for (const position of positionsOf(reference, headers)) taken.add(position)
    // A header that is a field's own name needs no pattern, and compiling those is most of the time that a small file takes.
    const words = headers.map((header) => (Object.hasOwn(rules, header) || !/[a-z]/i.test(header) ? '' : this.words(header)))
    const passing = (test: Test): number[] =>
      words.flatMap((each, at) =>
        each !== '' && !taken.has(at) && test(each, () => below.map((row) => row[at] ?? '')) ? [at] : [],
      )
    const isIn = (columns: Map<string, unknown>, field: Field): boolean =>
      (alternatives.includes(field) ? alternatives : [field]).some((each) => columns.has(each))

    const open = (Object.keys(rules) as Field[]).filter((field) => !isIn(named, field))
    const found = new Map<string, number[]>()
    for (const field of open) {
      const [first, ...later] = rules[field]!.tests
      const exact = headers.flatMap((header, at) => (header === field && !taken.has(at) ? [at] : []))
      let positions = [...exact, ...passing(first)].toSorted((a, b) => a - b)
      for (const test of later) if (positions.length === 0) positions = passing(test)
      if (positions.length > 0) found.set(field, positions)
    }
    for (const position of [...found.values()].flat()) taken.add(position)
    const doubts = new Map<string, number[]>()
    for (const field of open) {
      const { doubt } = rules[field]!
      const positions = doubt && !isIn(found, field) ? passing(doubt) : []
      if (positions.length > 0) doubts.set(field, positions)
    }

    const has = (field: string): boolean => found.has(field) || (named.get(field)?.every((part) => part.length > 0) ?? false)
    // A column letter fits any row, so it tells nothing of which row is the header.
    const byHeader = [...this.names.values()].filter((names) =>
      names.some((name) => headers.some((each) => fold(each) === fold(name))),
    )
    const score = found.size + byHeader.length + (doubts.size > 0 ? 0.5 : 0)
    const used = new Set([...taken, ...[...named.values()].flat(2)])
    const lacks = required.filter((fields) => !fields.some(has)).map(([field]) => field)
    return { found, named, doubts, used, score, lacks, fits: score > 0 && lacks.length === 0 }
  }
}
