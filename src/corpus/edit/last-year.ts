/** The approved closing from which a new year starts. */
import { attempt } from '../../messages/failures.ts'
import { cannotStart } from '../../messages/year-end/next-year.ts'
import { sameRaw, toRaw } from '../../model/corpus/raw.ts'
import type { Entry } from '../../model/corpus/scenario.ts'
import { Problem, type Failure } from '../../model/failure.ts'
import { photosOf, type Pipeline } from '../../model/pipelines.ts'
import type { Outcome } from '../../model/results/outcome.ts'
import type { Corpus } from '../corpus.ts'
import { Reader } from '../read/reader.ts'
import { closingSideOf, isValued, type Side, type Source } from '../resolve/sides.ts'

export interface LastYear {
  /** The scenario that the new waterfall is tied to. */
  from: Source
  closing: Side
  /** The valuation and the waterfall of that closing, as far as the corpus has them. */
  dbo?: Source
  waterfall?: Source
}

function obstacles({ id, status, failures, golden }: Outcome): Failure[] {
  const state = golden?.diff?.state
  if (status === 'passed') return golden ? [] : [cannotStart.noGolden(id)]
  if (state === 'moved') return [cannotStart.moved(id)]
  return state === 'missing' || state === 'edited'
    ? [cannotStart.notApproved(id)]
    : [cannotStart.fails(id), ...failures.slice(0, 3)]
}

const same = (a: object, b: object): boolean => sameRaw(toRaw(a), toRaw(b))

const plansOf = ({ terms: { plan, entities = {} } }: Side): object => ({
  plan,
  entities: Object.fromEntries(Object.entries(entities).flatMap(([name, own]) => (own.plan ? [[name, own.plan]] : []))),
})

function closingPhoto({ calculation }: Source): object {
  const { census, date } = photosOf(calculation).at(-1)!
  return { census, date }
}

/**
 * A year that starts from a valuation is tied to the approved waterfall that closes on it, where there is one: its note then has
 * last year's figures beside its own.
 */
export async function lastYearOf(
  corpus: Corpus,
  entries: Entry[],
  id: string,
  outcomeOf: (id: string) => Promise<Outcome>,
): Promise<LastYear> {
  const picked = entries.filter(isValued).find((entry) => entry.id === id)
  if (!picked) throw new Problem(cannotStart.notAValuation(id))
  const [first, ...rest] = obstacles(await outcomeOf(id))
  if (first) throw new Problem(first, ...rest)
  const reader = new Reader(corpus)
  const closing = closingSideOf(picked, reader)
  // The same people may be valued under several plans, each with a fund of its own.
  const isTwin = async (entry: Source): Promise<boolean> => {
    const side = same(closingPhoto(entry), closingPhoto(picked)) && (await attempt(async () => closingSideOf(entry, reader)))
    return side && side.ok && same(plansOf(side.value), plansOf(closing))
  }
  async function twins(pipeline: Pipeline): Promise<Source[]> {
    if (pipeline === picked!.calculation.pipeline) return [picked!]
    const found = []
    for (const entry of entries.filter(isValued))
      if (entry.calculation.pipeline === pipeline && (await isTwin(entry))) found.push(entry)
    return found
  }
  const [[dbo], waterfalls] = [await twins('dbo'), await twins('waterfall')]
  for (const waterfall of waterfalls) {
    const isApproved = obstacles(await outcomeOf(waterfall.id)).length === 0
    if (isApproved && same(closingSideOf(waterfall, reader).terms, closing.terms))
      return { from: waterfall, closing, dbo, waterfall }
  }
  return { from: picked, closing, dbo, waterfall: waterfalls[0] }
}
