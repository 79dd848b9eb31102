/** Stage 3: how likely each payment is. People die, resign or are dismissed on the way, and the rest retire. */
import { sexes } from '../../model/datasets/dataset.ts'
import type { Occasion } from '../../model/results/trace.ts'
import type { Cause, Mortality, TermsOf } from '../../model/terms/terms.ts'
import type { Employee } from './employee.ts'
import type { Schedule } from './schedule.ts'
import { LaterSteps } from './sharing/later-steps.ts'
import { annualRates, ofSex, series, SPAN, type AnnualRates } from './tables.ts'

type Terms = TermsOf<'decrements'>
type Share = (q: number, w: number) => number

/** Of those in service when a step starts, the shares who die, who leave and who stay. */
const combinations: Record<Terms['decrements'], { die: Share; leave: Share; stay: Share }> = {
  shared: { die: (q, w) => q * (1 - w / 2), leave: (q, w) => w * (1 - q / 2), stay: (q, w) => (1 - q) * (1 - w) },
  added: { die: (q) => q, leave: (q, w) => Math.min(w, 1 - q), stay: (q, w) => Math.max(0, 1 - q - w) },
  'death-first': { die: (q) => q, leave: (q, w) => w * (1 - q), stay: (q, w) => (1 - q) * (1 - w) },
}

/** min(1, scale × qx(y + shift)). An age that the table lacks holds `NaN`, so that it can never pass for a rate. */
function deathRates(mortality: Mortality): number[] {
  const rates = series()
  if (mortality === 'none') return rates
  const { qx, first_age: first, shift, scale } = mortality
  for (let age = 0, at = shift - first; age < SPAN; age++, at++)
    rates[age] = at >= 0 && at < qx.length ? Math.min(1, scale * qx[at]) : NaN
  return rates
}

/** For each step, the probability of each exit. `retirement` is P, that of being in service at its start, and so of retiring after the last. */
type Exits = Record<Cause, number[]>

const noExits = (length: number): Exits => ({
  retirement: series(length),
  death: series(length),
  withdrawal: series(length),
  dismissal: series(length),
})

export class Decrements {
  readonly isPersonal: boolean
  /** The probabilities after the first are for someone who outlasts the first step, which has the probability `carried`. */
  private carried = NaN
  private exits = noExits(0)
  private readonly awards = series()

  private readonly employee: Employee
  private readonly schedule: Schedule
  private readonly combination: (typeof combinations)[Terms['decrements']]
  private readonly mortality: number[][]
  private readonly turnover: AnnualRates
  private readonly dismissal: AnnualRates | null
  private readonly later: LaterSteps<Exits>

  constructor({ mortality, turnover, dismissal, decrements }: Terms, employee: Employee, schedule: Schedule) {
    this.employee = employee
    this.schedule = schedule
    this.combination = combinations[decrements]
    this.mortality = sexes.map((sex) => deathRates(ofSex(mortality, sex)))
    this.turnover = annualRates(turnover)
    this.dismissal = dismissal === undefined ? null : annualRates(dismissal)
    const byService = [this.turnover, this.dismissal].find((table) => table?.by === 'by_service') ?? null
    this.isPersonal = schedule.isPersonal || byService !== null
    this.later = new LaterSteps(employee, schedule, byService, noExits, (exits) => {
      exits.retirement[schedule.steps] = this.follow(exits, 1, schedule.steps)
    })
  }

  work(): void {
    this.exits = this.later.ofEmployee()
    this.carried = this.follow(this.exits, 0, Math.min(1, this.schedule.steps))
    if (this.schedule.paysAwards) this.reachAwards()
  }

  /** For each of the schedule's payments. */
  probabilities(occasion: Occasion): number[] {
    const { exits } = this
    if (occasion === 'award') return this.awards
    return occasion === 'death'
      ? exits.death
      : occasion === 'withdrawal'
        ? exits.withdrawal
        : occasion === 'dismissal'
          ? exits.dismissal
          : exits.retirement
  }

  /** What all of those but the first are to be multiplied by. */
  carriedTo(occasion: Occasion): number {
    return occasion === 'award' ? 1 : this.carried
  }

  probabilityOf(occasion: Occasion, payment: number): number {
    return this.probabilities(occasion)[payment] * (payment === 0 ? 1 : this.carriedTo(occasion))
  }

  mortalityRate(step: number): number {
    return this.mortality[this.employee.sex][this.employee.wholeAge + step]
  }

  turnoverRate(step: number): number {
    return this.turnover.rates[this.schedule.keyOf(this.turnover, step)]
  }

  dismissalRate(step: number): number {
    return this.dismissal === null ? 0 : this.dismissal.rates[this.schedule.keyOf(this.dismissal, step)]
  }

  /** An annual rate as a probability over a step. Survivors fall in a straight line through each year. */
  overStep(rate: number, step: number): number {
    const probability = this.schedule.lengthOf(step) * rate
    // A rate of 100% can come out a few bits above 1, which would leave a negative number of people in service.
    return Math.min(1, step === 0 ? probability / (1 - this.schedule.elapsed * rate) : probability)
  }

  /** Follows someone who is in service when step `first` starts. Gives the probability that they still are at step `end`. */
  private follow({ retirement: inService, death, withdrawal, dismissal }: Exits, first: number, end: number): number {
    const { die, leave, stay } = this.combination
    let present = 1
    for (let step = first; step < end; step++) {
      const resigning = this.turnoverRate(step)
      const dismissed = this.dismissalRate(step)
      const q = this.overStep(this.mortalityRate(step), step)
      const w = this.overStep(Math.min(1, resigning + dismissed), step)
      const leaving = present * leave(q, w)
      // Those who leave are split in proportion to the two rates.
      const byDismissal = dismissed === 0 ? 0 : (leaving * dismissed) / (resigning + dismissed)
      inService[step] = present
      death[step] = present * die(q, w)
      withdrawal[step] = leaving - byDismissal
      dismissal[step] = byDismissal
      present *= stay(q, w)
    }
    return present
  }

  /** An award goes to whoever is then in service, which is linear between the two ends of the step that holds it. */
  private reachAwards(): void {
    const { schedule } = this
    for (let award = 0; award < schedule.payments; award++) {
      const step = schedule.awardStep[award]
      const before = this.probabilityOf('retirement', step)
      const through = step === schedule.steps ? 0 : (schedule.time[award] - schedule.startOf(step)) / schedule.lengthOf(step)
      this.awards[award] = through === 0 ? before : before + through * (this.probabilityOf('retirement', step + 1) - before)
    }
  }
}
