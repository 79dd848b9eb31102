/** Each person's events, and the headcounts that they add up to. */
import { isoDay } from '../../model/day.ts'
import { remembered } from '../../model/remembered.ts'
import { headcountLines, type Headcounts, type Period } from '../../model/results/result.ts'
import type { CareerEvent } from '../../model/results/table.ts'
import type { CheckedPhoto } from '../census/photo.ts'
import { append, byName, zeros } from '../collections.ts'
import type { Careers, FollowedPeriod } from './careers.ts'
import { isEntry, isExit, type Move } from './moves.ts'
import { entrantMoves, openingMoves } from './pairing.ts'
import { entityKeyAt } from './span.ts'
import { Fate } from './stayers.ts'

const dateOf = (move: Move | undefined): string | null => (move ? isoDay(move.date) : null)
const latest = (moves: Move[], kind: Move['kind']): Move | undefined => moves.findLast((move) => move.kind === kind)

/** The exit that ended the latest spell of service. Later ones only record further payments. */
function finalExit(moves: Move[]): Move | undefined {
  const hired = moves.findLast(isEntry)?.date ?? 0
  return moves.find((move) => isExit(move) && move.date > hired) ?? moves.findLast(isExit)
}

function eventsOf({ roster, entityNames }: Careers, period: FollowedPeriod, rank: number): [number, CareerEvent][] {
  const { opening, closing, next, fates, entrants } = period
  const entity = (photo: CheckedPhoto, row: number): string | null =>
    row < 0 ? null : (entityNames.get(entityKeyAt(photo, row)) ?? null)
  const hireDate = (moves: Move[], row: number): string => dateOf(moves.findLast(isEntry)) ?? isoDay(closing.census.hireDate[row])
  const events = entrants.map((row): [number, CareerEvent] => [
    roster.persons[rank + 1][row],
    { kind: 'hire', from: null, to: entity(closing, row), date: hireDate(entrantMoves(period, row), row) },
  ])
  fates.forEach((fate, row) => {
    if (fate === Fate.stayed) return
    const moves = openingMoves(period, row)
    const kind = fate === Fate.left ? 'exit' : fate === Fate.rehired ? 'rehire' : 'transfer'
    const date = kind === 'rehire' ? hireDate(moves, next[row]) : dateOf(kind === 'exit' ? finalExit(moves) : latest(moves, kind))
    events.push([roster.persons[rank][row], { kind, from: entity(opening, row), to: entity(closing, next[row]), date }])
  })
  return events
}

/** `opening` and `closing` are counted in the photos, not worked out from the events. A rehire is an exit and a hire. */
function headcountsOf({ entityNames }: Careers, period: FollowedPeriod, events: CareerEvent[]): Period {
  const totals = zeros(headcountLines)
  const entities = new Map<string, Headcounts>()
  function count(entity: string | null | undefined, line: keyof Headcounts, people = 1): void {
    if (!entity) return
    totals[line] += people
    remembered(entities, entity, () => zeros(headcountLines))[line] += people
  }
  for (const line of ['opening', 'closing'] as const) {
    for (const { key, headcount } of period[line].entities) count(entityNames.get(key), line, headcount)
  }
  for (const { kind, from, to } of events) {
    count(from, kind === 'transfer' ? 'transfers_out' : 'exits')
    count(to, kind === 'transfer' ? 'transfers_in' : 'hires')
  }
  return { from: isoDay(period.opening.date), to: isoDay(period.closing.date), totals, entities: byName([...entities]) }
}

export function historyOf(careers: Careers): { periods: Period[]; events: Map<number, CareerEvent[]> } {
  const events = new Map<number, CareerEvent[]>()
  const periods = careers.periods.map((period, rank) => {
    const own = eventsOf(careers, period, rank)
    for (const [person, event] of own) append(events, person, event)
    return headcountsOf(
      careers,
      period,
      own.map(([, event]) => event),
    )
  })
  return { periods, events }
}
