/**
 * Prices the causes of a move. A golden holds its assumptions but not its census, so the way is made backwards: the assumptions are
 * put back one by one on today's data, and what still differs from the golden is the data's.
 */
import type { Reader } from '../../corpus/read/reader.ts'
import { describe } from '../../corpus/resolve/description.ts'
import { sameTerms } from '../../engine/valuation/sharing/stages.ts'
import { isValued } from '../../model/corpus/expect.ts'
import type { Scenario } from '../../model/corpus/scenario.ts'
import { Problem } from '../../model/failure.ts'
import { about, photosOf, type Calculation, type Pipeline } from '../../model/pipelines.ts'
import type { DiffCause } from '../../model/results/diff.ts'
import { valuesOf } from '../../model/results/figures.ts'
import type { PricedCause, PricedMove } from '../../model/results/move.ts'
import type { Figures } from '../../model/results/result.ts'
import { extraFieldsOf, type Valuation } from '../../model/terms/terms.ts'
import { withPhotos } from '../changes.ts'
import { effectsOf } from '../explain/pricing.ts'
import { calculate } from '../pipelines.ts'
import { prepare } from '../prepare.ts'
import { assumptionChanges, withValue, type AssumptionChange } from './changes.ts'

/** Past this many valuations, the changes that remain are priced together. */
const MOST_STEPS = 30
/** Of the headline: two sums of the same figures differ by no more. */
const ROUNDING = 1e-11

type Amounts = PricedMove['before']

function putBack(calculation: Calculation, { paths, former }: AssumptionChange): Calculation {
  const inputs = paths.reduce((tree, path) => withValue(tree, path, former!.value), calculation.inputs as object)
  const changed = { ...calculation, inputs } as Calculation
  const photos = photosOf(changed) as Valuation[]
  // The engine tells inherited terms from restated ones by identity.
  const shared = (photo: Valuation): [string, unknown][] =>
    (['basis', 'plan', 'entities'] as const)
      .filter((key) => sameTerms(photo[key], photos[0][key]))
      .map((key) => [key, photos[0][key]])
  return withPhotos(
    changed,
    photos.map((photo) => ({ ...photo, ...Object.fromEntries(shared(photo)) })),
  )
}

const totalsIn = (pipeline: Pipeline, figures: Figures): Amounts => valuesOf({ pipeline, figures })!.totals as Amounts

/** Null where those inputs cannot be valued, as where they need a column that today's terms did not ask for. */
function totalsOf(calculation: Calculation): Amounts | null {
  const photos = photosOf(calculation) as Valuation[]
  const isRead = photos.every(({ census }, rank) =>
    extraFieldsOf(...photos.slice(0, rank + 1)).every((field) => census.extra?.[field]),
  )
  if (!isRead) return null
  try {
    const { pipeline } = calculation
    const { output } = calculate({ pipeline, inputs: { ...calculation.inputs, sensitivities: false } } as Calculation)
    return output && totalsIn(pipeline, output.figures)
  } catch (error) {
    if (error instanceof Problem) return null
    throw error
  }
}

interface Stage {
  /** What leads to these totals from the stage before. */
  changes: AssumptionChange[]
  totals: Amounts
}

/** From the golden to today. A change that cannot be valued without the one before it is priced with it. */
function stagesOf(today: Calculation, now: Amounts, changes: AssumptionChange[]): Stage[] {
  const stages: Stage[] = [{ changes: [], totals: now }]
  const known = changes.filter(({ former }) => former)
  let [calculation, waiting] = [today, [] as AssumptionChange[]]
  for (const change of known.toReversed()) {
    calculation = putBack(calculation, change)
    waiting = [change, ...waiting]
    const totals = (stages.length < MOST_STEPS || change === known[0]) && totalsOf(calculation)
    if (!totals) continue
    stages[0].changes = waiting
    stages.unshift({ changes: [], totals })
    waiting = []
  }
  stages[0].changes = changes.filter((change) => !change.former || waiting.includes(change))
  return stages
}

/** `causes` are those of the scenario's diff, and `figures` today's. Null where fewer than two effects can be told apart. */
export async function priceMove(
  scenario: Scenario,
  reader: Reader,
  causes: DiffCause[],
  figures: Figures,
): Promise<PricedMove | null> {
  const { calculation, golden } = await prepare(scenario, reader)
  const { pipeline } = calculation
  const { headline } = about(pipeline)
  if (!headline || golden?.state !== 'intact' || golden.head.inputs.assumptions.pipeline !== pipeline) return null
  const [approved, now] = [golden.head.figures, figures].map((each) => totalsIn(pipeline, each))
  const stages = stagesOf(calculation, now, await assumptionChanges(golden.head.inputs, describe(calculation), reader))

  const levels = [approved, ...stages.map(({ totals }) => totals)]
  const amounts = Object.keys(approved).filter((field) => isValued([field]) && levels.every((totals) => field in totals))
  const effects = new Map(amounts.map((field) => [field, effectsOf(levels.map((totals) => totals[field]))]))
  const counts = (effect: number): boolean => Math.abs(effect) > ROUNDING * Math.max(...levels.map((totals) => totals[headline]))
  const fields = [headline, ...amounts.filter((field) => field !== headline && effects.get(field)!.some(counts))]
  const inFields = (value: (field: string) => number): Amounts => Object.fromEntries(fields.map((field) => [field, value(field)]))
  const steps = stages.map(({ changes }, rank): PricedCause => ({
    assumptions: changes.flatMap(({ paths }) => paths),
    others: rank === 0 ? (['data', 'mend'] as const).filter((other) => causes.some(({ kind }) => kind === other)) : [],
    effects: inFields((field) => effects.get(field)![rank]),
  }))
  const [first] = steps
  if (first.assumptions.length + first.others.length === 0) {
    if (Object.values(first.effects).some(counts)) first.others.push('engine')
    else steps.shift()
  }
  return steps.length > 1 ? { before: inFields((field) => approved[field]), after: inFields((field) => now[field]), steps } : null
}
