/** Finds the changes on a sample, then checks them on everyone, and looks again at whoever they leave out. */
import { candidatesFor, inOrder, type Candidate, type Candidates } from './candidates.ts'
import type { Fit, Panel } from './panel.ts'
import { search } from './search.ts'
import { isExact, shorten, sift, withAlternatives, type Kept } from './shorten.ts'

const SAMPLE = 48
/** A narrow beam finds most gaps. A wide one is tried on the others. */
const [NARROW, WIDE] = [3, 8]
const SECOND_LOOKS = 3
/** Changes that miss more than this share of everyone may fit their sample by chance, and are sifted on a larger one. */
const MOST_MISSED = 0.1
const LARGER_SAMPLE = 160
/** The search stops at this share of the sample, since the others may be outliers. */
const ENOUGH = 0.8

/** Some of a list, evenly spread over it. */
function spread<T>(items: T[], count: number): T[] {
  return items.length <= count
    ? items
    : Array.from({ length: count }, (_, rank) => items[Math.floor(((rank + 0.5) * items.length) / count)])
}

const rising = (rows: number[]): number[] => [...new Set(rows)].toSorted((a, b) => a - b)

/** People of every age, whatever the order of the file. Those with no figure at all tell little. */
function sampleOf(everyone: Panel, size: number): number[] {
  const { birthDate, ids } = everyone.calculation.inputs.census
  const valued = [...ids.keys()].filter((row) => everyone.theirs.figures.some((column) => column[row] !== 0))
  const byAge = spread(valued.length > 0 ? valued : [...ids.keys()], 100 * SAMPLE).toSorted((a, b) => birthDate[a] - birthDate[b])
  return rising(spread(byAge, size))
}

function firstLook(sample: Panel, candidates: Candidates): Fit {
  const isDone = ({ gaps }: Fit): boolean => sample.target.reproduced(gaps) >= ENOUGH * sample.target.size
  let best = sample.fit([])
  // Rates can go far astray to make up for a large change of method, so one try chooses the methods before it moves any rate.
  const atOurRates = { ...candidates, dials: candidates.dials.filter(({ isRate }) => !isRate) }
  const methodsFirst = (): Fit => search(sample, candidates, search(sample, atOurRates, [], 1, isDone).changes, NARROW, isDone)
  const fromNothing = (width: number) => (): Fit => search(sample, candidates, [], width, isDone)
  const fromTheBest = (): Fit => search(sample, candidates, shorten(sample, candidates, best).changes, NARROW, isDone, true)
  for (const attempt of [methodsFirst, fromNothing(NARROW), fromTheBest, fromNothing(WIDE)]) {
    if (isDone(best)) break
    const found = attempt()
    if (found.loss < best.loss) best = found
  }
  return shorten(sample, candidates, best)
}

function missedBy(everyone: Panel, changes: Candidate[]): number[] {
  const gaps = everyone.gaps(changes)
  return [...everyone.calculation.inputs.census.ids.keys()].filter((row) => !everyone.target.isReproduced(gaps, row))
}

export function findChanges(everyone: Panel): Kept[] {
  const candidates = candidatesFor(everyone.calculation)
  const rows = sampleOf(everyone, SAMPLE)
  let panel = everyone.part(rows)
  let fit = firstLook(panel, candidates)
  // A change that touches few people, such as a cap, may have touched nobody in the sample.
  let missed = missedBy(everyone, fit.changes)
  for (let look = 0; look < SECOND_LOOKS && missed.length > 0 && isExact(panel, fit); look++) {
    const wider = everyone.part(rising([...rows, ...spread(missed, SAMPLE / 2)]))
    const before = wider.target.reproduced(wider.gaps(fit.changes))
    const found = search(wider, candidates, fit.changes, NARROW, ({ gaps }) => wider.target.reproduced(gaps) > before)
    if (wider.target.reproduced(found.gaps) <= before) break
    const shorter = shorten(wider, candidates, found)
    const stillMissed = missedBy(everyone, shorter.changes)
    if (stillMissed.length >= missed.length) break
    rows.push(...spread(missed, SAMPLE / 2))
    ;[panel, fit, missed] = [wider, shorter, stillMissed]
  }
  const exact = missed.length <= MOST_MISSED * everyone.target.size
  if (!exact) {
    panel = everyone.part(sampleOf(everyone, LARGER_SAMPLE))
    fit = sift(panel, candidates, fit.changes)
  }
  const kept = withAlternatives(panel, candidates, fit, exact)
  return inOrder(kept.map((each) => ({ ...each, key: each.change.key })))
}
