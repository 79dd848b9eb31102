/** Keeps of a fit only what the figures call for. A change stays only if the fit is clearly worse without it. */
import { photosOf } from '../../model/pipelines.ts'
import { identityOf, type Candidate, type Candidates } from './candidates.ts'
import { isSolved, type Fit, type Panel } from './panel.ts'
import { followsPattern } from './pattern.ts'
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
/** So large a share of a panel is not reproduced by chance. */
const MANY = 0.25
/** In roundings. */
const NEAR_MISS = 5
const MOST_DECIMALS = 8
/** People write a rate to the basis point. */
const ROUND_DECIMALS = 4

export interface Kept {
  change: Candidate
  alternatives: Candidate[]
}

/** Most of the panel is reproduced to the rounding. */
export const isExact = ({ target }: Panel, { gaps }: Fit): boolean => target.reproduced(gaps) > target.size / 2

/** A rate at a value of its own is no longer solved for. */
const settled = (rate: Candidate, value: number): Candidate => ({ ...rate.dial!.at(value), dial: undefined })

function decimalsOf({ value }: Candidate): number {
  let decimals = 0
  while (value !== undefined && decimals < MOST_DECIMALS && Number(value.toFixed(decimals)) !== value) decimals++
  return decimals
}

/** Of changes that fit equally, one that a key can say leads, and then the one with the roundest value. */
const plainness = (change: Candidate): number => (change.mistake ? MOST_DECIMALS + 1 : decimalsOf(change))

const rateDecimals = ({ changes }: Fit): number => Math.max(0, ...changes.filter(({ dial }) => !dial).map(decimalsOf))

const without = (changes: Candidate[], gone: Candidate): Candidate[] => changes.filter((change) => change !== gone)

class Shortening {
  private readonly panel: Panel
  private readonly candidates: Candidates
  private readonly isExact: boolean

  constructor(panel: Panel, candidates: Candidates, exact: boolean) {
    this.panel = panel
    this.candidates = candidates
    this.isExact = exact
  }

  /** Whether `other` reproduces as many people as an exact fit does, or has gaps within `ratio` of an inexact one's. */
  holds(other: Fit, fit: Fit, ratio: number): boolean {
    const { target } = this.panel
    if (this.isExact) return target.reproduced(other.gaps) >= target.reproduced(fit.gaps)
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

  /** With two changes of which one only made up for the other's value, as where lower raises stood for a rate of turnover. */
  merge(fit: Fit): Fit | undefined {
    const { panel, candidates } = this
    for (const gone of fit.changes) {
      const rest = without(fit.changes, gone)
      for (const other of nextChanges(candidates, rest)) {
        if (!rest.some(({ key, kind }) => key === other.key && kind !== 'method')) continue
        const merged = panel.solve(withChange(rest, other))
        if (this.holds(merged, fit, ALIKE)) return merged
      }
    }
    return undefined
  }

  /**
   * Values of assumptions that offset each other can mimic a rule that is not known. So each must improve the fit clearly when it is
   * added in its turn, unless many people's figures are reproduced through it alone.
   */
  oneByOne(fit: Fit): Fit {
    const { panel } = this
    const { target } = panel
    // What only mimics leaves near misses beside its hits.
    const hits = 2 * target.reproduced(fit.gaps) - target.reproduced(fit.gaps, NEAR_MISS)
    const lostWithout = (change: Candidate): number => hits - target.reproduced(panel.solve(without(fit.changes, change)).gaps)
    let doubted = fit.changes.filter((change) => change.kind !== 'method' && lostWithout(change) < MANY * target.size)
    let kept = panel.solve(fit.changes.filter((change) => !doubted.includes(change)))
    for (;;) {
      const [next] = doubted
        .map((change) => ({ change, longer: panel.solve([...kept.changes, change]) }))
        .filter(({ change, longer }) => !this.holds(kept, longer, CLEARLY_WORSE[change.kind]))
        .toSorted((a, b) => a.longer.loss - b.longer.loss)
      if (!next) return kept
      ;[kept, doubted] = [next.longer, without(doubted, next.change)]
    }
  }

  shortest(found: Fit): Fit {
    const fit = this.pruned(found)
    const shorter = this.isExact && (this.swapAndDrop(fit) ?? this.merge(fit))
    return shorter ? this.shortest(shorter) : fit
  }

  /** Each rate to the fewest decimals that hold. The roundest go first, lest they be bent to make up for another's last digits. */
  rounded(fit: Fit): Fit {
    const rates = fit.changes.filter(isSolved)
    for (let decimals = 2; decimals <= MOST_DECIMALS; decimals++) {
      for (const rate of rates) {
        const other = this.panel.solve(
          fit.changes.map((change) => (change === rate ? settled(rate, Number(rate.value!.toFixed(decimals)) + 0) : change)),
        )
        if (decimals === MOST_DECIMALS || this.holds(other, fit, ALIKE)) return this.rounded(other)
      }
    }
    return fit
  }

  /** Rounded, with the one swap that leaves the roundest values: a rate with many decimals is making up for a wrong change. */
  roundest(fit: Fit): Fit {
    const swappable = this.isExact && fit.changes.length > 1 && fit.changes.some(isSolved) ? fit.changes : []
    const fits = [fit, ...swappable.flatMap((change) => [...this.replacements(fit, change)])].map((each) => this.rounded(each))
    const decimals = ({ changes }: Fit): number => changes.reduce((total, change) => total + plainness(change), 0)
    const [best] = fits.toSorted((a, b) => decimals(a) - decimals(b))
    return (this.isExact && rateDecimals(best) > ROUND_DECIMALS + 1 && this.split(fit)) || best
  }

  /** With the method that a rate of many decimals was standing in for, where that makes every rate round. */
  split(fit: Fit): Fit | undefined {
    for (const method of nextChanges(this.candidates, fit.changes).filter(({ kind }) => kind === 'method')) {
      const other = this.panel.solve(withChange(fit.changes, method))
      const rounded = this.holds(other, fit, ALIKE) && this.rounded(other)
      if (rounded && rateDecimals(rounded) <= ROUND_DECIMALS) return rounded
    }
    return undefined
  }

  /** Without two changes that undo each other. */
  dropTwo(fit: Fit): Fit | undefined {
    const { changes } = fit
    return changes
      .flatMap((first, rank) => changes.slice(rank + 1).map((second) => without(without(changes, first), second)))
      .map((rest) => this.panel.fit(rest))
      .find((shorter) => this.holds(shorter, fit, ALIKE))
  }

  /** Without all that matters little. */
  pruned(fit: Fit): Fit {
    const shorter = this.dropOne(fit) ?? this.dropTwo(fit)
    return shorter ? this.pruned(shorter) : fit
  }
}

export const shorten = (panel: Panel, candidates: Candidates, found: Fit): Fit =>
  new Shortening(panel, candidates, isExact(panel, found)).shortest(found)

/** For changes that leave much of the gap. What they leave is noise, or else the trace of a rule that they may be mimicking. */
export function sift(panel: Panel, candidates: Candidates, changes: Candidate[]): Fit {
  const shortening = new Shortening(panel, candidates, false)
  const fit = shortening.pruned(panel.solve(changes))
  return followsPattern(panel, fit) ? shortening.pruned(shortening.oneByOne(fit)) : fit
}

/** Rounds the rates of a fit that is already short, and finds for each change those that fit just as well. */
export function withAlternatives(panel: Panel, candidates: Candidates, short: Fit, exact: boolean): Kept[] {
  const shortening = new Shortening(panel, candidates, exact)
  // A rate may be rounded back to our own value.
  let fit = shortening.pruned(shortening.roundest(short))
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
