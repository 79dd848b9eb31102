/** What an outlier's data would have to be for the other party's figures to be right. */
import { sexes } from '../../model/datasets/dataset.ts'
import type { OutlierCause } from '../../model/results/explanation.ts'
import { inCensus, olderBy, withMoreService, type Alteration } from '../changes.ts'
import type { Candidate } from './candidates.ts'
import type { Panel } from './panel.ts'

const YEARS = [1, 2, 3, 4, 5, 10].flatMap((years) => [years, -years])

type Guess = [cause: (row: number) => OutlierCause, alter: Alteration]

/** A step of a ratio's rounding is this many times what the figures leave in doubt, so that few ratios pass for round. */
const ROUND_BEYOND_DOUBT = 10

/** 12 times too low, or else a whole number of percent, of tenths or of times: the first that `doubt` lets one tell apart. */
function roundRatio(ratio: number, doubt: number): number {
  if (Math.abs(12 * ratio - 1) < 0.01) return 1 / 12
  return Number(ratio.toFixed([2, 1].find((decimals) => 10 ** -decimals >= ROUND_BEYOND_DOUBT * doubt * ratio) ?? 0))
}

/**
 * `panel` holds the outliers alone. Each guess is valued in full, and must give all of their figures as closely as the steps give
 * the others', whose relative gaps go up to `usual`. The scenario's tolerance has no say: a wide one would let any guess pass.
 */
export function causesOf(panel: Panel, changes: Candidate[], usual: number): (OutlierCause | null)[] {
  const { figures: theirs } = panel.theirs
  const ours = panel.value(changes)
  const ratios = theirs[0].map((_, row) => {
    const column = theirs.findIndex((_figures, rank) => ours[rank][row] !== 0)
    return column < 0 ? 1 : theirs[column][row] / ours[column][row]
  })
  const salaryTimes = (factors: Float64Array): Guess => [
    (row) => ({ kind: 'salary', ratio: factors[row] }),
    inCensus(({ monthlySalary }) => ({ monthlySalary: monthlySalary.map((salary, row) => salary * factors[row]) })),
  ]
  const guesses: Guess[] = [
    ...YEARS.flatMap((years): Guess[] => [
      [() => ({ kind: 'service', years }), withMoreService(years)],
      [() => ({ kind: 'age', years }), olderBy(years)],
    ]),
    [() => ({ kind: 'sex' }), inCensus(({ sex }) => ({ sex: sex.map((code) => code && sexes.length + 1 - code) }))],
    salaryTimes(ratios.map((ratio, row) => roundRatio(ratio, Math.max(usual, panel.target.roundingAt(row))))),
    // Any one figure is some salary's. Several that agree on it are evidence.
    ...(theirs.length > 1 ? [salaryTimes(ratios)] : []),
  ]
  const causes: (OutlierCause | null)[] = Array.from(ratios, () => null)
  const misses = ratios.map(() => Infinity)
  for (const [cause, alter] of guesses) {
    const columns = panel.columns([...changes, { key: 'outlier', to: null, kind: 'mistake', alter }])
    const guessed = panel.theirs.fields.map((field) => columns[field])
    const gaps = panel.target.gaps(guessed)
    causes.forEach((_, row) => {
      // Nobody has less than no service, or was hired as a child.
      if (!(columns.service[row] >= 0 && columns.age[row] > 0)) return
      const miss = panel.target.isReproduced(gaps, row) ? 0 : panel.target.worstOf(gaps, row)
      // Among so many guesses, one will come near any single figure.
      const isEvidence = miss === 0 || (miss <= usual && (theirs.length > 1 || cause(row).kind === 'salary'))
      if (!isEvidence || miss >= misses[row]) return
      misses[row] = miss
      causes[row] = cause(row)
    })
  }
  return causes
}
