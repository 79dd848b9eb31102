/** Looks for the one or two changes to a kill's inputs that give all the figures of a wrong answer. It never solves for a rate. */
import { hashOf } from '../../corpus/hash.ts'
import { photosOf, type Calculation } from '../../model/pipelines.ts'
import type { InputChange } from '../../model/results/explanation.ts'
import type { AssertionCheck, Check } from '../../model/results/outcome.ts'
import { altered, candidatesFor, described, inOrder, type Candidate } from '../explain/candidates.ts'
import { valueAt } from '../judge/paths.ts'
import { calculate } from '../pipelines.ts'
import { writtenInputs } from './question.ts'

/** Employees valued by each of the two searches, so that a large oracle costs little and always gives the same suggestions. */
const MOST_VALUATIONS = 500_000
/** A fit is kept only if luck alone would give one less often than this. */
const MOST_CHANCE = 0.02
/** What two programs' arithmetic may differ by. */
const NOISE = 1e-8

interface Given {
  path: string[]
  value: number
  /** How near a trial must come. */
  within: number
}

/** As near as the figure's own rounding allows, and never further than the oracle does. */
function givenIn({ path, actual, allowed }: AssertionCheck): Given[] {
  if (typeof actual !== 'number') return []
  let decimals = 0
  while (decimals < 12 && Number(actual.toFixed(decimals)) !== actual) decimals++
  const rounding = Math.min(0.5 / 10 ** decimals, allowed ?? 0)
  return [{ path, value: actual, within: rounding + NOISE * Math.max(1, Math.abs(actual)) }]
}

interface Trial {
  changes: Candidate[]
  figures: number[]
}

function trialOf(calculation: Calculation, changes: Candidate[], given: Given[]): Trial[] {
  try {
    const result = calculate(altered(calculation, changes))
    return result.output ? [{ changes, figures: given.map(({ path }) => Number(valueAt(result, path) ?? NaN)) }] : []
  } catch {
    // Not every change leaves inputs that can be valued.
    return []
  }
}

/** How often one of these trials would land on a figure by luck, from how many fall as near to it as the right one does. */
function chanceOf(trials: Trial[], rank: number, { value, within }: Given, right: number): number {
  const gap = Math.abs(value - right)
  const near = trials.map(({ figures }) => figures[rank]).filter((figure) => Math.abs(figure - value) <= gap)
  return gap > within ? (new Set(near.map((figure) => figure.toPrecision(9))).size * within) / gap : Infinity
}

/** Changes that come to the same inputs are one suggestion, under the name of the first. */
function distinct(calculation: Calculation, fits: Trial[]): InputChange[][] {
  const hashes = fits.map(({ changes }) => hashOf(writtenInputs(altered(calculation, changes))))
  return fits.filter((_fit, rank) => hashes.indexOf(hashes[rank]) === rank).map(({ changes }) => inOrder(changes).map(described))
}

export function suggest(calculation: Calculation, checks: Check[]): InputChange[][] {
  const given = checks.flatMap((check) => (check.kind === 'assertion' ? givenIn(check) : []))
  const fits = ({ figures }: Trial): boolean =>
    given.every(({ value, within }, rank) => Math.abs(figures[rank] - value) <= within)
  const [right] = trialOf(calculation, [], given)
  // Almost anything that is left out gives nothing but zeros.
  if (!right || fits(right) || given.every(({ value }) => value === 0)) return []

  const headcount = photosOf(calculation).reduce((sum, { census }) => sum + census.size, 0)
  const tryAll = (sets: Candidate[][]): Trial[] =>
    sets.length * headcount > MOST_VALUATIONS ? [] : sets.flatMap((changes) => trialOf(calculation, changes, given))
  const unlessLucky = (trials: Trial[]): InputChange[][] =>
    given.some((figure, rank) => chanceOf(trials, rank, figure, right.figures[rank]) <= MOST_CHANCE)
      ? distinct(calculation, trials.filter(fits))
      : []

  const moves = ({ figures }: Trial): boolean => figures.some((figure, rank) => !Object.is(figure, right.figures[rank]))
  const singles = tryAll(candidatesFor(calculation).changes.map((change) => [change])).filter(moves)
  if (singles.some(fits)) return unlessLucky(singles)
  const movers = singles.map(({ changes }) => changes[0])
  const pairs = movers.flatMap((first, rank) =>
    movers.slice(rank + 1).flatMap((second) => (second.key === first.key ? [] : [[first, second]])),
  )
  return unlessLucky(tryAll(pairs))
}
