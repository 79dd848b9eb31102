/**
 * Looks for the changes that best fit a panel, by a beam search: each round tries every change on the best few sets so far. Rates
 * are solved for inside every set, so that a wrong rate hides nothing else. `shorten` then takes back all that was not needed.
 */
import { identityOf, tidy, type Candidate, type Candidates, type Dial } from './candidates.ts'
import { isSolved, type Fit, type Panel } from './panel.ts'

const MOST_ROUNDS = 10
/** The rounds that may pass without a gain. */
const PATIENCE = 2
/** What a change must take off the loss to be worth keeping during the search. */
const COST_OF_A_CHANGE = 0.03
/** With fewer figures than this, rates could be made to fit anything. */
const FEWEST_FIGURES = 8

/** The rounds of solving that bring a new rate near its value. */
const FIRST_ROUNDS = 2

/** Far from a first guess, then close to it. */
const YEARS_AWAY = [1, 2, 3, 5]
const YEARS_NEAR = [1 / 12, 0.25, 0.5, 1]

export const solvesRates = ({ theirs }: Panel): boolean =>
  theirs.figures[0].filter((figure) => figure !== 0).length >= FEWEST_FIGURES

function settingsOf(dial: Dial, held: Candidate | undefined): Candidate[] {
  if (dial.isRate) return dial.isNeutral || held?.dial === dial ? [] : [dial.at(dial.start)]
  const [from, years] =
    held?.dial === dial ? [held.value!, YEARS_NEAR] : [dial.start, dial.isNeutral ? YEARS_AWAY : [0, ...YEARS_AWAY]]
  const inMonths = (value: number): number => tidy(dial.start + Math.round(12 * (value - dial.start)) / 12)
  const values = new Set(years.flatMap((away) => [from + away, from - away].map(inMonths)))
  return [...values].filter((value) => !dial.isNeutral || Math.abs(value - dial.start) > 1e-9).map(dial.at)
}

/** Every change that may be added to those, in the place of any with the same key. */
export function nextChanges({ changes: all, dials }: Candidates, changes: Candidate[]): Candidate[] {
  const settings = dials.flatMap((dial) =>
    settingsOf(
      dial,
      changes.find(({ key }) => key === dial.key),
    ),
  )
  return [...all.filter((change) => !changes.includes(change)), ...settings]
}

export const withChange = (changes: Candidate[], added: Candidate): Candidate[] => [
  ...changes.filter(({ key }) => key !== added.key),
  added,
]

const isNuisance = (change: Candidate): boolean => isSolved(change) && change.dial!.isNeutral

function identity(changes: Candidate[]): string {
  const own = changes.filter((change) => !isNuisance(change))
  return own
    .map((change) => identityOf(isSolved(change) ? { ...change, to: 'solved' } : change))
    .toSorted()
    .join()
}

const price = (changes: Candidate[]): number => COST_OF_A_CHANGE * changes.filter((change) => !isNuisance(change)).length
const score = ({ loss, changes }: Pick<Fit, 'loss' | 'changes'>): number => loss + price(changes)
const sameGaps = (a: Float64Array, b: Float64Array): boolean => a.every((gap, at) => Math.abs(gap - b[at]) < 1e-12)

const oneChangeAway = (candidates: Candidates, changes: Candidate[]): Candidate[][] => [
  ...changes.filter((change) => !isNuisance(change)).map((gone) => changes.filter((change) => change !== gone)),
  ...nextChanges(candidates, changes).map((added) => withChange(changes, added)),
]

/** Two methods may each worsen the fit and together make it, as yearly raises do with steps from one year-end to the next. */
function twoMethodsAway(candidates: Candidates, changes: Candidate[]): Candidate[][] {
  const methods = nextChanges(candidates, changes).filter(({ kind }) => kind === 'method')
  return methods.flatMap((first, rank) =>
    methods.slice(rank + 1).flatMap((second) => (second.key === first.key ? [] : [[first, second].reduce(withChange, changes)])),
  )
}

/** Sets near a fit, each with the loss that it is foretold. Of those that give the same gaps, the first stays. */
function neighbours(panel: Panel, fit: Fit, sets: Candidate[][], seen: Set<string>): Pick<Fit, 'loss' | 'changes'>[] {
  const [rates, slopes] = [fit.changes.filter(isSolved), panel.slopes(fit)]
  const met = [fit.gaps]
  return sets.flatMap((changes) => {
    if (seen.has(identity(changes))) return []
    seen.add(identity(changes))
    // One rate in the place of a table starts far from its value, which slopes cannot foretell.
    if (changes.some((change) => isSolved(change) && !rates.includes(change))) return panel.solve(changes, FIRST_ROUNDS)
    const gaps = panel.gaps(changes)
    if (met.some((other) => sameGaps(gaps, other))) return []
    met.push(gaps)
    const free = slopes.filter((_, rank) => changes.some((change) => isSolved(change) && change.key === rates[rank].key))
    return { changes, loss: panel.foretell(gaps, free) }
  })
}

/** `isDone` says of a fit that nothing better need be looked for. `inPairs` has the first round try two methods at once too. */
export function search(
  panel: Panel,
  candidates: Candidates,
  start: Candidate[],
  width: number,
  isDone: (fit: Fit) => boolean,
  inPairs = false,
): Fit {
  const rates = solvesRates(panel) ? candidates.dials.filter(({ isRate, isNeutral }) => isRate && isNeutral) : []
  const freed = (changes: Candidate[]): Candidate[] => [
    ...changes,
    ...rates.filter((dial) => !changes.some(({ key }) => key === dial.key)).map((dial) => dial.at(dial.start)),
  ]
  const seen = new Set([identity(start)])
  let best = panel.solve(freed(start))
  let beam = [best]
  for (let round = 0, idle = 0; round < MOST_ROUNDS && idle < PATIENCE && !isDone(best); round++) {
    const near = ({ changes }: Fit): Candidate[][] => [
      ...oneChangeAway(candidates, changes),
      ...(inPairs && round === 0 ? twoMethodsAway(candidates, changes) : []),
    ]
    const foretold = beam.flatMap((fit) => neighbours(panel, fit, near(fit), seen)).toSorted((a, b) => score(a) - score(b))
    const solved = foretold.slice(0, width + 2).map(({ changes }) => panel.solve(freed(changes)))
    beam = solved.toSorted((a, b) => score(a) - score(b)).slice(0, width)
    idle = beam.length > 0 && score(beam[0]) < score(best) - COST_OF_A_CHANGE ? 0 : idle + 1
    if (beam.length > 0 && score(beam[0]) < score(best)) best = beam[0]
  }
  return best
}
