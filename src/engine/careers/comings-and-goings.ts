/** Those who are in only one photo of a period, or in neither. */
import { isoDay } from '../../model/day.ts'
import { byCodeUnit, fold } from '../../model/text.ts'
import { otherPlace, otherRow, placeOf, type Details } from '../anomalies.ts'
import type { CheckedPhoto } from '../census/photo.ts'
import { entityOf, serviceDateOf } from '../census/row-checks.ts'
import { append } from '../collections.ts'
import { isEntry, isExit, moveDetails, type Move } from './moves.ts'
import { entrantMoves, inPeriod, openingMoves } from './pairing.ts'
import { checkPayment, requirePayment } from './payments.ts'
import { between, entityKeyAt, inDoubt, report, type Span } from './span.ts'

const likeness = ({ census }: CheckedPhoto, row: number): string =>
  `${census.birthDate[row]} ${census.sex[row]} ${serviceDateOf(census, row)}`

const filesOf = ({ census }: CheckedPhoto): Details => ({ otherFile: census.sources.map((source) => source.file).join(', ') })

/** The rows that want explaining, by id. One that resembles a row without an id in the other photo is already explained. */
function inQuestion(span: Span, rows: number[], photo: CheckedPhoto, other: CheckedPhoto): number[] {
  if (other.census.size === 0 || rows.length === 0) return []
  const nameless = new Set<string>()
  other.census.ids.forEach((id, row) => id === '' && nameless.add(likeness(other, row)))
  const { ids } = photo.census
  return rows
    .filter((row) => !photo.failed[row] && !inDoubt(span, ids[row]) && !nameless.has(likeness(photo, row)))
    .toSorted((a, b) => byCodeUnit(ids[a], ids[b]))
}

/** True where it is acknowledged. */
function reportExit(span: Span, row: number, lookalike: number | undefined): boolean {
  const { opening, closing } = span
  const place = placeOf(opening.census, row, 'id')
  if (lookalike !== undefined) {
    return report(span, 'probable_id_change', span.openingId(row), place, {
      newId: closing.census.ids[lookalike],
      birth: isoDay(opening.census.birthDate[row]),
      service: isoDay(serviceDateOf(opening.census, row)),
      ...otherRow(closing.census, lookalike),
    })
  }
  const anomaly = between(span, 'unexplained_exit', span.openingId(row), place, {
    entity: entityOf(opening.census, row),
    ...filesOf(closing),
  })
  // With no movements file, trajectories cannot tell an ordinary exit from a lost row.
  return span.findings.add(span.movements.given || span.valuing ? anomaly : { ...anomaly, severity: 'warning' })
}

/** Someone who came and went in the period must not be valued. An exit from another entity, or followed by a return, is no such thing. */
function checkEntrant(span: Span, row: number): void {
  const { closing } = span
  const { census } = closing
  const moves = entrantMoves(span, row)
  if (moves.length === 0 || closing.failed[row] || inDoubt(span, census.ids[row])) return
  const ends = ({ date, entity }: Move): boolean =>
    date > census.hireDate[row] &&
    (entity === '' || fold(entity) === entityKeyAt(closing, row)) &&
    !moves.some((move) => (isEntry(move) || move.kind === 'transfer') && move.date >= date)
  // An exit date in the census belongs to another row of that id, which may be that of the entity left.
  const exit = moves.find((move) => move.kind === 'death' || (isExit(move) && move.kind !== 'exit' && ends(move)))
  if (!exit) return
  const details = { ...moveDetails(exit), ...otherPlace(exit.place) }
  report(span, 'present_after_exit', span.closingId(row), placeOf(census, row, 'id'), details)
}

export function checkExitsAndEntries(span: Span, leavers: number[], entrants: number[]): void {
  const { opening, closing } = span
  for (const row of entrants) checkEntrant(span, row)
  const isAcquired = (row: number): boolean => entrantMoves(span, row).some(({ kind }) => kind === 'acquisition')
  const hiredEarlier = entrants.filter((row) => closing.census.hireDate[row] <= opening.date && !isAcquired(row))
  const entries = new Map<string, number[]>()
  for (const row of inQuestion(span, hiredEarlier, closing, opening).toReversed()) append(entries, likeness(closing, row), row)

  const vanished: number[] = []
  for (const row of leavers) {
    const moves = openingMoves(span, row)
    const { ids } = opening.census
    if (opening.failed[row] || span.movements.doubtful.has(ids[row]) || moves.some(({ newId }) => newId && inDoubt(span, newId)))
      continue
    if (moves.some(isExit)) checkPayment(span, row, moves.filter(isExit))
    else vanished.push(row)
  }
  for (const row of inQuestion(span, vanished, opening, closing)) {
    if (reportExit(span, row, entries.get(likeness(opening, row))?.pop())) requirePayment(span, row)
  }
  for (const row of [...entries.values()].flat().toSorted((a, b) => a - b)) {
    const details = { entity: entityOf(closing.census, row), hire: isoDay(closing.census.hireDate[row]), ...filesOf(opening) }
    report(span, 'unexplained_entry', span.closingId(row), placeOf(closing.census, row, 'hire_date'), details)
  }
}

function checkDuplicates(span: Span, employee: string, moves: Move[]): void {
  moves.forEach((move, rank) => {
    const twin = moves[rank - 1]
    if (rank === 0 || move.kind === 'exit' || move.id !== twin.id || move.date !== twin.date || move.kind !== twin.kind) return
    report(span, 'duplicate_movement', employee, move.place, { ...moveDetails(move), ...otherPlace(twin.place) })
  })
}

export function checkMovements(span: Span): void {
  const { opening, closing, formerIds } = span
  const renamed = new Set(formerIds.values())
  const listedHires = new Set(closing.leavers.filter(({ hireDate }) => inPeriod(span, hireDate)).map(({ id }) => id))
  for (const [id, moves] of span.moves) {
    const before = opening.index.find(id)
    checkDuplicates(span, before >= 0 ? span.openingId(before) : id, moves)
    if (before >= 0)
      checkPayment(
        span,
        before,
        moves.filter(({ kind }) => kind === 'award'),
      )
    if (before >= 0 || renamed.has(id) || closing.index.find(id) >= 0) continue
    const stated = moves.find((move) => move.kind !== 'exit')
    if (!stated || inDoubt(span, id) || opening.census.size * closing.census.size === 0) continue
    const hired = listedHires.has(id) || moves.some(isEntry)
    if (!hired || !moves.some(isExit)) report(span, 'unknown_movement', id, stated.place, moveDetails(stated))
  }
}
