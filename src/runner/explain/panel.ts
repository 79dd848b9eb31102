/** Some of the compared employees, on whom changes are tried through the one engine. */
import { someOf, valueEmployees } from '../../engine/index.ts'
import { gather } from '../../engine/collections.ts'
import type { Calculation, DboInputs } from '../../model/pipelines.ts'
import { altered, type Candidate } from './candidates.ts'
import { Target, type Columns } from './fit.ts'

/** Their figures, in the order of the census's rows, and what each column was rounded to. */
export interface Theirs {
  fields: string[]
  figures: Columns
  roundings: number[]
}

/** Changes, with the gaps that they leave. */
export interface Fit {
  changes: Candidate[]
  gaps: Float64Array
  loss: number
}

const NUDGE = 1e-6
const MOST_ROUNDS = 8
/** A whole move may overshoot where the gaps are far from straight, or where two rates do much the same. */
const DAMPINGS = [0, 1e-3, 2]
const LEAST_GAIN = 0.02
/** No rate of a basis moves further than this. */
const FURTHEST = 1

export const isSolved = (change: Candidate): boolean => change.dial?.isRate ?? false

export class Panel {
  readonly calculation: Calculation & { inputs: DboInputs }
  readonly theirs: Theirs
  readonly target: Target
  private readonly onValuation: () => void

  /** Everyone in the census of `inputs` is in service and has a figure of theirs. */
  constructor(inputs: DboInputs, theirs: Theirs, onValuation: () => void) {
    this.calculation = { pipeline: 'dbo', inputs }
    this.theirs = theirs
    this.target = new Target(theirs.figures, theirs.roundings)
    this.onValuation = onValuation
  }

  /** Those at some rows, which are in rising order. */
  part(rows: number[]): Panel {
    const figures = this.theirs.figures.map((column) => gather(new Float64Array(rows.length), column, rows))
    return new Panel(someOf(this.calculation.inputs, rows), { ...this.theirs, figures }, this.onValuation)
  }

  /** All that the engine gives for each employee, once those changes are made. */
  columns(changes: Candidate[]): Record<string, Float64Array> {
    this.onValuation()
    return valueEmployees(altered(this.calculation, changes).inputs as DboInputs)
  }

  value(changes: Candidate[]): Columns {
    const columns = this.columns(changes)
    return this.theirs.fields.map((field) => columns[field])
  }

  gaps(changes: Candidate[]): Float64Array {
    return this.target.gaps(this.value(changes))
  }

  fit(changes: Candidate[]): Fit {
    const gaps = this.gaps(changes)
    return { changes, gaps, loss: this.target.loss(gaps) }
  }

  /** How the gaps move with each rate that is solved for. */
  slopes({ changes, gaps }: Fit): Float64Array[] {
    return changes.filter(isSolved).map((rate) => {
      const nudged = this.gaps(changes.map((change) => (change === rate ? rate.dial!.at(rate.value! + NUDGE) : change)))
      return nudged.map((gap, at) => (gap - gaps[at]) / NUDGE)
    })
  }

  /** The loss that would be left once the rates were solved for, as their slopes foretell it. */
  foretell(gaps: Float64Array, slopes: Float64Array[]): number {
    return this.target.loss(this.target.regress(gaps, slopes).left)
  }

  /** The same changes, with their rates solved for by Levenberg-Marquardt. */
  solve(changes: Candidate[], rounds = MOST_ROUNDS): Fit {
    let best = this.fit(changes)
    for (let round = 0; round < rounds && changes.some(isSolved); round++) {
      const from = best
      const slopes = this.slopes(from)
      for (const damping of DAMPINGS) {
        const { moves } = this.target.regress(from.gaps, slopes, damping)
        const moved = (rate: Candidate): Candidate =>
          rate.dial!.at(Math.min(FURTHEST, Math.max(-FURTHEST, rate.value! + moves.shift()!)))
        const next = this.fit(from.changes.map((change) => (isSolved(change) ? moved(change) : change)))
        if (next.loss < best.loss) best = next
        if (best !== from) break
      }
      if (!(from.loss - best.loss > LEAST_GAIN)) break
    }
    return best
  }
}
