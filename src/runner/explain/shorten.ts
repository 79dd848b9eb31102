/** Keeps of a fit only what the figures call for. A change stays only if the fit is clearly worse without it. */
import { photosOf } from '../../model/pipelines.ts'
import { identityOf, type Candidate, type Candidates } from './candidates.ts'
import { isSolved, type Fit, type Panel } from './panel.ts'
import { nextChanges, solvesRates, withChange } from './search.ts'

/**
 * Where the fit is not exact, leaving a change out must multiply some column's gaps by this much. Another value of an assumption is
 * held to more, since among so many one will mimic almost any rule.
 */
const CLEARLY_WORSE: Record<Candidate['kind'], number> = { method: 2.5, mistake: 4, assumption: 8 }
/** Two inexact fits are as good if no column's gaps differ by more than this ratio. */
const ALIKE = 1.05
/** A panel smaller than this proves less, in proportion. */
const AMPLE = 24
const MOST_DECIMALS = 8

export interface Kept {
  change: Candidate
  alternatives: Candidate[]
}

/** Most of the panel is reproduced to the rounding. Nothing does that by chance. */
export const isExact = ({ target }: Panel, { gaps }: Fit): boolean => target.reproduced(gaps) > target.size / 2

/** A rate at a value of its own is no longer solved for. */
const settled = (rate: Candidate, value: number): Candidate => ({ ...rate.dial!.at(value), dial: undefined })

function decimalsOf({ value }: Candidate): number {
  let decimals = 0
  while (value !== undefined && decimals < MOST_DECIMALS && Number(value.toFixed(decimals)) !== value) decimals++
  return decimals
}

const without = (changes: Candidate[], gone: Candidate): Candidate[] => changes.filter((change) => change !== gone)

class Shortening {
  private readonly panel: Panel
  private readonly candidates: Candidates

  constructor(panel: Panel, candidates: Candidates) {
    this.panel = panel
    this.candidates = candidates
  }

  /** Whether `other` reproduces as many people as an exact fit does, or has gaps within `ratio` of an inexact one's. */
  holds(other: Fit, fit: Fit, ratio: number): boolean {
    const { target } = this.panel
    if (isExact(this.panel, fit)) return target.reproduced(other.gaps) >= target.reproduced(fit.gaps)
    const losses = target.losses(fit.gaps)
    return target
      .losses(other.gaps)
      .every((loss, column) => loss - losses[column] < Math.log(ratio) * Math.max(1, AMPLE / target.size))
  }

  /** Without the change that matters least, if it matters little. */
  dropOne(fit: Fit): Fit | undefined {
    const fits = fit.changes.flatMap((change) => {
      const shorter = this.panel.solve(without(fit.changes, change))
      return this.holds(shorter, fit, CLEARLY_WORSE[change.kind]) ? [shorter] : []
    })
    return fits.toSorted((a, b) => a.loss - b.loss)[0]
  }

  /** The fits that hold with one other change in the place of `gone`. That change comes last in each. */
  *replacements(fit: Fit, gone: Candidate): Generator<Fit> {
    const { panel, candidates } = this
    const rest = without(fit.changes, gone)
    const slopes = panel.slopes(fit).filter((_, rank) => rest.includes(fit.changes.filter(isSolved)[rank]))
    const rates = candidates.dials.filter(({ isRate, isNeutral }) => isRate && isNeutral && solvesRates(panel))
    for (const added of [...nextChanges(candidates, rest), ...rates.map((dial) => dial.at(dial.start))]) {
      if (rest.some(({ key }) => key === added.key) || added === gone || (added.dial && added.dial === gone.dial)) continue
      const changes = withChange(rest, added)
      // Solving is spared wherever the slopes foretell a far worse fit.
      if (!isSolved(added) && panel.foretell(panel.gaps(changes), slopes) > fit.loss + (slopes.length > 0 ? 8 : 1)) continue
      const other = panel.solve(changes)
      if (this.holds(other, fit, ALIKE)) yield other
    }
  }

  /** With a change swapped for one that makes another needless, as where other charges made up for the wrong timing of raises. */
  swapAndDrop(fit: Fit): Fit | undefined {
    for (const change of fit.changes.length > 1 ? fit.changes : []) {
      for (const other of this.replacements(fit, change)) {
        const shorter = this.dropOne(other)
        if (shorter) return shorter
      }
    }
    return undefined
  }

  /** Each rate to the fewest decimals that hold. */
  rounded(fit: Fit): Fit {
    const rate = fit.changes.find(isSolved)
    if (!rate) return fit
    const at = (decimals: number): Fit =>
      this.panel.solve(
        fit.changes.map((change) => (change === rate ? settled(rate, Number(rate.value!.toFixed(decimals)) + 0) : change)),
      )
    for (let decimals = 2; decimals < MOST_DECIMALS; decimals++) {
      const other = at(decimals)
      if (this.holds(other, fit, ALIKE)) return this.rounded(other)
    }
    return this.rounded(at(MOST_DECIMALS))
  }
}

export function shorten(panel: Panel, candidates: Candidates, found: Fit): Fit {
  const shortening = new Shortening(panel, candidates)
  let fit = found
  for (;;) {
    const shorter = shortening.dropOne(fit) ?? (isExact(panel, fit) ? shortening.swapAndDrop(fit) : undefined)
    if (!shorter) return fit
    fit = shorter
  }
}

/** Of changes that fit equally, one that a key can say leads, and then the one with the roundest value. */
const plainness = (change: Candidate): number => (change.mistake ? MOST_DECIMALS + 1 : decimalsOf(change))

/** Rounds the rates of a fit that is already short, and finds for each change those that fit just as well. */
export function withAlternatives(panel: Panel, candidates: Candidates, short: Fit): Kept[] {
  const shortening = new Shortening(panel, candidates)
  let fit = shortening.rounded(short)
  return fit.changes.map((own) => {
    const others = [...shortening.replacements(fit, own)].map((other) => shortening.rounded(other).changes.at(-1)!)
    const distinct = new Map([own, ...others].toReversed().map((change) => [identityOf(change), change]))
    const [change, ...alternatives] = [...distinct.values()].toReversed().toSorted((a, b) => plainness(a) - plainness(b))
    fit = { ...fit, changes: [...without(fit.changes, own), change] }
    // A planted mistake in the terms is some key's change under another name.
    const changesCensus = ({ alter }: Candidate): boolean =>
      photosOf(alter(panel.calculation))[0].census !== panel.calculation.inputs.census
    return { change, alternatives: alternatives.filter((other) => !other.mistake || changesCensus(other)) }
  })
}
