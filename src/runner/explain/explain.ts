/** Explains the gap between our figures and someone else's. It is a suggestion, and changes no verdict. */
import type { Reader } from '../../corpus/read/reader.ts'
import { sum } from '../../engine/collections.ts'
import { someOf } from '../../engine/index.ts'
import { cannotExplain } from '../../messages/explain/failures.ts'
import { refused } from '../../messages/checks.ts'
import { isValued, type Tolerance } from '../../model/corpus/expect.ts'
import type { Scenario } from '../../model/corpus/scenario.ts'
import type { Comparison } from '../../model/datasets/dataset.ts'
import { Problem } from '../../model/failure.ts'
import type { DboInputs } from '../../model/pipelines.ts'
import { isBlocking } from '../../model/results/anomaly.ts'
import { MOST_OUTLIERS, type BridgeEnds, type Explanation, type Outlier } from '../../model/results/explanation.ts'
import { gapsByBand } from '../gaps.ts'
import { tally } from '../judge/anomalies.ts'
import { compare } from '../judge/compare.ts'
import { figuresAt, isWithin, pairEmployees } from '../judge/pairing.ts'
import { calculate } from '../pipelines.ts'
import { prepare } from '../prepare.ts'
import { adoptionOf } from './adoption.ts'
import { described, type Candidate } from './candidates.ts'
import { findChanges } from './find.ts'
import { roundingOf, type Columns } from './fit.ts'
import { causesOf } from './outliers.ts'
import { Panel } from './panel.ts'
import { alongTheWay, effectsOf } from './pricing.ts'

/** Where too many are past tolerance to be outliers, those whose gap is this many times the usual large gap still are. */
const FAR_OUT = 10
const MOST_CAUSES = 500
/** What is left may be this share of the gross gap, and the steps still be said to account for it. */
const MOST_LEFT = 0.1

/** Told how many valuations have been made so far. */
export type OnProgress = (valuations: number) => void

/** The employees on both sides, in the order of our rows. `ids` are those in service. */
export function panelOf(inputs: DboInputs, ids: string[], file: Comparison, fields: string[], onProgress?: OnProgress): Panel {
  const { ours, theirs } = pairEmployees(ids, file).matched
  const order = [...ours.keys()].toSorted((a, b) => ours[a] - ours[b])
  const figures = fields.map((field) =>
    figuresAt(
      file.figures[field],
      order.map((rank) => theirs[rank]),
    ),
  )
  let valuations = 0
  const compared = someOf(
    inputs,
    order.map((rank) => ours[rank]),
  )
  return new Panel(compared, { fields, figures, roundings: figures.map(roundingOf) }, () => onProgress?.(++valuations))
}

/** Each employee's largest relative gap, but 0 where rounding accounts for it. */
function missesOf({ target }: Panel, ours: Columns): Float64Array {
  const gaps = target.gaps(ours)
  return ours[0].map((_, row) => (target.isReproduced(gaps, row) ? 0 : target.worstOf(gaps, row)))
}

/** The largest miss, outliers aside. */
const usualOf = (misses: Float64Array): number => misses.toSorted()[Math.ceil((1 - MOST_OUTLIERS) * misses.length) - 1]

function outliersOf(everyone: Panel, rows: number[], changes: Candidate[], ours: Float64Array, usual: number): Outlier[] {
  const [theirs] = everyone.theirs.figures
  const byGap = rows.toSorted((a, b) => Math.abs(theirs[b] - ours[b]) - Math.abs(theirs[a] - ours[a]))
  const largest = byGap.slice(0, MOST_CAUSES).toSorted((a, b) => a - b)
  const found = largest.length > 0 ? causesOf(everyone.part(largest), changes, usual) : []
  const causes = new Map(largest.map((row, rank) => [row, found[rank]]))
  const { ids } = everyone.calculation.inputs.census
  return byGap.map((row) => ({ employee: ids[row], ours: ours[row], theirs: theirs[row], cause: causes.get(row) ?? null }))
}

/** The bridge is drawn for the panel's first column. */
export function explainPanel(everyone: Panel, tolerance: Tolerance): Explanation {
  const { fields, figures: theirs } = everyone.theirs
  const kept = findChanges(everyone)
  const changes = kept.map(({ change }) => change)
  const stages = alongTheWay(changes, (made) => everyone.value(made))
  const [first, last] = [stages[0], stages.at(-1)!]
  const effects = fields.map((_, column) => effectsOf(stages.map((columns) => sum(columns[column]))))

  const past = [...theirs[0].keys()].filter(
    (row) => !last.every((column, rank) => isWithin(tolerance, column[row], theirs[rank][row])),
  )
  const misses = missesOf(everyone, last)
  const usual = usualOf(misses)
  const outlying = past.length <= MOST_OUTLIERS * misses.length ? past : past.filter((row) => misses[row] > FAR_OUT * usual)
  const gapsLeft = (ours: Columns): Columns =>
    ours.map((column, rank) => {
      const gaps = theirs[rank].map((figure, row) => figure - column[row])
      for (const row of outlying) gaps[row] = 0
      return gaps
    })
  const [before, left] = [gapsLeft(first), gapsLeft(last)]
  const gross = (gaps: Float64Array): number => sum(gaps.map(Math.abs))
  const ends = (rank: number): BridgeEnds => ({
    ours: sum(first[rank]),
    theirs: sum(theirs[rank]),
    outliers: sum(Float64Array.from(outlying, (row) => theirs[rank][row] - last[rank][row])),
    unexplained: { net: sum(left[rank]), gross: gross(left[rank]) },
  })
  const grossOver = (columns: Columns): number =>
    sum(Float64Array.from(columns, (gaps, rank) => (isValued([fields[rank]]) ? gross(gaps) : 0)))
  const isHalved = changes.length > 0 && grossOver(left) <= grossOver(before) / 2
  const isWithinTolerance = past.length === outlying.length
  const { age, service } = everyone.columns([])
  return {
    verdict: isWithinTolerance ? 'explained' : isHalved ? 'partly' : 'unexplained',
    isTolerated: isWithinTolerance && usual > 0 && grossOver(left) > MOST_LEFT * grossOver(before),
    field: fields[0],
    compared: theirs[0].length,
    steps: kept.map(({ change, alternatives }, step) => ({
      ...described(change),
      effect: effects[0][step],
      effects: Object.fromEntries(fields.map((field, column) => [field, effects[column][step]])),
      alternatives: alternatives.map(described),
    })),
    outliers: outliersOf(everyone, outlying, changes, last[0], usual),
    columns: Object.fromEntries(fields.map((field, rank) => [field, ends(rank)])),
    rest: {
      pastTolerance: past.length - outlying.length,
      byAge: gapsByBand(left[0], age),
      byService: gapsByBand(left[0], service),
    },
    adoption: adoptionOf(everyone.calculation, changes),
  }
}

export async function explain(scenario: Scenario, reader: Reader, onProgress?: OnProgress): Promise<Explanation> {
  if (scenario.type !== 'green' || !scenario.expect.compare) throw new Problem(cannotExplain.noComparison(scenario.id))
  const spec = scenario.expect.compare
  // A large golden is slow to read, and has no say here.
  const { calculation, comparison } = await prepare({ ...scenario, expect: { compare: spec } }, reader)
  if (calculation.pipeline !== 'dbo') throw new Problem(cannotExplain.notAValuation(scenario.id))
  const { output, anomalies } = calculate({ ...calculation, inputs: { ...calculation.inputs, sensitivities: false } })
  if (!output) throw new Problem(refused(tally(anomalies).counts.filter(isBlocking)))
  const { summary, failures } = compare(spec, comparison!, output.employees, 'dbo')
  if (summary.compared === 0) throw new Problem(failures[0], ...failures.slice(1))
  const rank = (field: string): number => (field === 'dbo' ? 0 : isValued([field]) ? 1 : 2)
  const fields = Object.keys(spec.columns).toSorted((a, b) => rank(a) - rank(b))
  return explainPanel(panelOf(calculation.inputs, output.employees.ids, comparison!, fields, onProgress), spec)
}
