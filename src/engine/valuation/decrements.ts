/** Stage 3: how likely each payment is. People die, resign or are dismissed on the way, and the rest retire. */
import { sexes } from '../../model/datasets/dataset.ts'
import type { Occasion } from '../../model/results/trace.ts'
import type { Mortality, TermsOf } from '../../model/terms/terms.ts'
import type { Employee } from './employee.ts'
import type { Schedule } from './schedule.ts'
import { annualRates, ofSex, series, type AnnualRates } from './tables.ts'

type Terms = TermsOf<'decrements'>
type Share = (q: number, w: number) => number

/** Of those in service when a step starts, the shares who die, who leave and who stay. */
const combinations: Record<Terms['decrements'], { die: Share; leave: Share; stay: Share }> = {
  shared: { die: (q, w) => q * (1 - w / 2), leave: (q, w) => w * (1 - q / 2), stay: (q, w) => (1 - q) * (1 - w) },
  added: { die: (q) => q, leave: (q, w) => Math.min(w, 1 - q), stay: (q, w) => Math.max(0, 1 - q - w) },
  'death-first': { die: (q) => q, leave: (q, w) => w * (1 - q), stay: (q, w) => (1 - q) * (1 - w) },
}

/** min(1, scale × qx(y + shift)). An age that the table lacks holds `NaN`, so that it can never pass for a rate. */
function deathRates(mortality: Mortality): Float64Array {
  if (mortality === 'none') return series()
  const { qx, first_age: first, shift, scale } = mortality
  return series().map((_, age) => Math.min(1, scale * (qx[age + shift - first] ?? NaN)))
}

export class Decrements {
  readonly isPersonal: boolean
  /** P, the probability of being in service when each step starts. After the last step, it is that of retiring. */
  readonly inService = series()
  /** The probability of each of the schedule's payments. */
  readonly probability: Record<Occasion, Float64Array> = {
    retirement: this.inService,
    death: series(),
    withdrawal: series(),
    dismissal: series(),
    award: series(),
  }

  private readonly employee: Employee
  private readonly schedule: Schedule
  private readonly combination: (typeof combinations)[Terms['decrements']]
  private readonly mortality: Float64Array[]
  private readonly turnover: AnnualRates
  private readonly dismissal: AnnualRates | null

  constructor({ mortality, turnover, dismissal, decrements }: Terms, employee: Employee, schedule: Schedule) {
    this.employee = employee
    this.schedule = schedule
    this.combination = combinations[decrements]
    this.mortality = sexes.map((sex) => deathRates(ofSex(mortality, sex)))
    this.turnover = annualRates(turnover)
    this.dismissal = dismissal === undefined ? null : annualRates(dismissal)
    this.isPersonal = schedule.isPersonal || this.turnover.by === 'by_service' || this.dismissal?.by === 'by_service'
  }

  work(): void {
    const { schedule, inService } = this
    const { die, leave, stay } = this.combination
    const { death, withdrawal, dismissal } = this.probability
    let present = 1
    for (let step = 0; step < schedule.steps; step++) {
      const resigning = this.turnoverRate(step)
      const dismissed = this.dismissalRate(step)
      const q = this.overStep(this.mortalityRate(step), step)
      const w = this.overStep(dismissed === 0 ? resigning : Math.min(1, resigning + dismissed), step)
      const leaving = present * leave(q, w)
      // Those who leave are split in proportion to the two rates.
      const byDismissal = dismissed === 0 ? 0 : (leaving * dismissed) / (resigning + dismissed)
      inService[step] = present
      death[step] = present * die(q, w)
      withdrawal[step] = leaving - byDismissal
      dismissal[step] = byDismissal
      present *= stay(q, w)
    }
    inService[schedule.steps] = present
    if (schedule.paysAwards) this.reachAwards()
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
    const { bounds, elapsed } = this.schedule
    const probability = (bounds[step + 1] - bounds[step]) * rate
    // A rate of 100% can come out a few bits above 1, which would leave a negative number of people in service.
    return Math.min(1, step === 0 ? probability / (1 - elapsed * rate) : probability)
  }

  /** An award goes to whoever is then in service, which is linear between the two ends of the step that holds it. */
  private reachAwards(): void {
    const { inService } = this
    const { steps, bounds, payments, time } = this.schedule
    for (let award = 0, step = 0; award < payments; award++) {
      while (step < steps && bounds[step + 1] <= time[award]) step++
      const through = step === steps ? 0 : (time[award] - bounds[step]) / (bounds[step + 1] - bounds[step])
      this.probability.award[award] = inService[step] + through * (inService[Math.min(step + 1, steps)] - inService[step])
    }
  }
}
