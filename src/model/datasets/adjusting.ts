/** Edits to the corrections and exclusions of a file's settings, as they are written. */
import { listOf, mapOf, pick, sameRaw, textOf, without, type Raw, type RawMap } from '../corpus/raw.ts'
import type { Rows } from './dataset.ts'
import type { SurveyedRow } from './survey.ts'

export const adjustmentKeys = ['corrections', 'exclude']

const targetOf = (adjustment: Raw): RawMap => pick(adjustment, 'employee', 'row')

/**
 * Corrects some cells of a row or, with no `changes`, excludes it. Each cell keeps the reason that was given for it.
 * A row is named by its id and its number, so that in another file of the same name it matches nothing rather than someone else.
 */
export function withAdjustment(settings: RawMap, read: SurveyedRow, reason: string, changes: RawMap | null): RawMap {
  const corrections = listOf(settings.corrections).map(mapOf)
  const isOwn = ({ row, id, employee }: RawMap): boolean =>
    row === undefined ? (id ?? employee) === read.cells.id : Number(row) === read.row
  // An id that was corrected is not the file's.
  const earlier = corrections.find(isOwn)
  const id = read.unreadable.includes('id') ? undefined : read.cells.id
  const target = earlier ? targetOf(earlier) : { ...(id ? { employee: String(id) } : {}), row: String(read.row) }
  if (!changes) return { ...settings, exclude: [...listOf(settings.exclude), { ...target, reason }] }
  const kept = corrections
    .map((each) => (isOwn(each) || sameRaw(targetOf(each), target) ? without(each, ...Object.keys(changes)) : each))
    .filter((each) => Object.keys(without(each, 'employee', 'row', 'reason')).length > 0)
  return { ...settings, corrections: [...kept, { ...target, ...changes, reason }] }
}

type Ids = Pick<Rows, 'ids' | 'rows'>

/** The adjustments once ids are read otherwise, each still on its own row. Both readings are without any adjustment. */
export function renamedAdjustments(settings: RawMap, before: Ids, after: Ids): RawMap {
  function renamed(adjustment: RawMap): RawMap {
    const [employee, row] = [textOf(adjustment.employee), textOf(adjustment.row)]
    const index = row === '' ? before.ids.indexOf(employee) : before.rows.indexOf(Number(row))
    const [old, fresh] = [before.ids[index], after.ids[after.rows.indexOf(before.rows[index])]]
    if (old !== employee || !fresh) return adjustment
    // A corrected id gains or loses its prefix too.
    const prefixOf = (id: string, bare: string): string => (id.endsWith(`/${bare}`) ? id.slice(0, -bare.length) : '')
    const [given, lost] = [textOf(adjustment.id), prefixOf(old, fresh)]
    const id = prefixOf(fresh, old) + (given.startsWith(lost) ? given.slice(lost.length) : given)
    return { ...adjustment, employee: fresh, row: String(before.rows[index]), ...(given ? { id } : {}) }
  }
  const lists = Object.entries(pick(settings, ...adjustmentKeys))
  return Object.fromEntries(lists.map(([key, list]) => [key, listOf(list).map(mapOf).map(renamed)]))
}
