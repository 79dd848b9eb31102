import type { Employee } from '../employee.ts'
import type { Schedule } from '../schedule.ts'
import { SPAN, type AnnualRates } from '../tables.ts'

interface Known<T> {
  span: number
  steps: number
  figures: T
}

/**
 * After their first step, people of one sex and whole age who retire at the same age go through the same steps. Figures that count
 * from the end of the first step are worked out once for them all.
 */
export class LaterSteps<T> {
  private readonly known = new Array<(Known<T> | undefined)[] | undefined>(2 * SPAN)
  private readonly employee: Employee
  private readonly schedule: Schedule
  private readonly byService: AnnualRates | null
  private readonly blank: (length: number) => T
  private readonly follow: (figures: T) => void

  /** `byService` is a table that goes by service, if any does. `follow` fills in the steps after the first. */
  constructor(
    employee: Employee,
    schedule: Schedule,
    byService: AnnualRates | null,
    blank: (length: number) => T,
    follow: (figures: T) => void,
  ) {
    this.employee = employee
    this.schedule = schedule
    this.byService = byService
    this.blank = blank
    this.follow = follow
  }

  ofEmployee(): T {
    const { employee, schedule, byService } = this
    const { span, steps } = schedule
    const alike = (this.known[2 * employee.wholeAge + employee.sex] ??= [])
    const service = byService === null ? 0 : schedule.keyOf(byService, 1)
    const known = alike[service]
    if (known !== undefined && known.span === span && known.steps === steps) return known.figures
    const figures = known?.steps === steps ? known.figures : this.blank(steps + 1)
    this.follow(figures)
    alike[service] = { span, steps, figures }
    return figures
  }
}
