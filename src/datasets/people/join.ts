import { ONLY_ENTITY, type Census, type Labels, type ReadingNote } from '../../model/datasets/dataset.ts'
import { Problem } from '../../model/failure.ts'
import { fold } from '../../model/text.ts'
import { entityContradicted, entityRenamedNote, nobodyNote } from '../../messages/datasets/values.ts'
import { assemble, columnsOf, layoutOf, type Stored } from '../layout.ts'
import { shareLabels } from './names.ts'

type Numbering = 'group' | 'entity'

interface Part {
  entity: string
  census: Census
}

/** One name throughout may be the entity's long name, as `Côte d’Ivoire` under `CI`. Several, or another key, are a wrong file. */
function checkEntity({ entity, census }: Part, parts: Part[]): ReadingNote[] {
  const { file } = census.sources[0]
  if (census.size === 0) return [{ ...nobodyNote(entity), file }]
  const named = census.entity.labels.filter((label) => label !== '' && label !== ONLY_ENTITY)
  if (named.every((label) => fold(label) === fold(entity))) return []
  const isTaken = (other: Part): boolean =>
    other.entity !== entity && [other.entity, ...other.census.entity.labels].some((label) => fold(label) === fold(named[0]))
  if (named.length > 1 || parts.some(isTaken)) throw new Problem({ ...entityContradicted(entity, named), file })
  return [{ ...entityRenamedNote(entity, named[0]), file }]
}

/** A group's census from one file an entity. */
export function joinCensuses(parts: Part[], ids: Numbering): Census {
  const starts = [0]
  for (const { census } of parts) starts.push(starts.at(-1)! + census.size)
  const size = starts.at(-1)!
  const idIn = (entity: string, id: string): string => (ids === 'entity' && id !== '' ? `${entity}/${id}` : id)

  const concat = <T extends Int32Array | Float64Array | Uint8Array>(arrays: T[]): T => {
    const all = new (arrays[0].constructor as new (size: number) => T)(size)
    arrays.forEach((array, rank) => all.set(array, starts[rank]))
    return all
  }
  const concatLabels = (field: string, columns: Labels[]): Labels => {
    let offset = 0
    const shifted = columns.map(({ codes, labels }) => {
      const first = offset
      offset += labels.length
      return codes.map((code) => code + first)
    })
    return shareLabels(
      concat(shifted),
      columns.flatMap(({ labels }) => labels),
      field,
    )
  }
  const columns = parts.map(({ entity, census }) =>
    columnsOf({ ...census, entity: { codes: new Int32Array(census.size), labels: [entity] } }),
  )
  const values = columns[0].map(({ type, field }, rank): Stored['values'] => {
    const each = columns.map((stored) => stored[rank].values)
    return type === 'label' ? concatLabels(field, each as Labels[]) : concat(each as Int32Array[])
  })

  const common = {
    size,
    ids: ([] as string[]).concat(...parts.map(({ entity, census }) => census.ids.map((id) => idIn(entity, id)))),
    rows: concat(parts.map(({ census }) => census.rows)),
    sources: parts.map(({ census }, rank) => ({ ...census.sources[0], start: starts[rank] })),
    unreadable: parts.flatMap(({ census }, rank) =>
      census.unreadable.filter(({ field }) => field !== 'entity').map((cell) => ({ ...cell, index: cell.index + starts[rank] })),
    ),
    adjustments: parts.flatMap(({ entity, census }) =>
      census.adjustments.map((each) => ({ ...each, employee: each.employee && idIn(entity, each.employee) })),
    ),
    notes: parts.flatMap((part) => [...part.census.notes, ...checkEntity(part, parts)]),
  }
  return assemble('census', common, layoutOf('census', Object.keys(parts[0].census.extra ?? {})), values) as Census
}

/** A waterfall's two dates. Each holds a copy of its files, so no more are kept. */
const JOINS_KEPT = 2

/** The cases of a scenario join the same files, and can share the census that they make, with its checks. */
export class Joins {
  private kept: { parts: Part[]; ids: Numbering; census: Census }[] = []

  of(parts: Part[], ids: Numbering): Census {
    const isSame = ({ entity, census }: Part, rank: number): boolean =>
      entity === parts[rank].entity && census === parts[rank].census
    const known = this.kept.find((join) => join.ids === ids && join.parts.length === parts.length && join.parts.every(isSame))
    if (known) return known.census
    const census = joinCensuses(parts, ids)
    this.kept = [{ parts, ids, census }, ...this.kept].slice(0, JOINS_KEPT)
    return census
  }
}
