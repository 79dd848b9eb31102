/** Sets the stages up for one profile. Totals, sensitivities, a waterfall's steps and traces all come through here. */
import { basisKeys } from '../../model/terms/basis.ts'
import type { Stage, StagedKey } from '../../model/terms/key.ts'
import { planKeys } from '../../model/terms/plan.ts'
import type { TermsOf } from '../../model/terms/terms.ts'
import type { Profile } from '../terms/book.ts'
import { benefitsOf, PlanBenefit } from './benefit.ts'
import { Decrements } from './decrements.ts'
import { Discounting } from './discounting.ts'
import { Employee } from './employee.ts'
import type { Staff } from './payroll.ts'
import { Raises } from './raises.ts'
import { Salary } from './salary.ts'
import { Schedule } from './schedule.ts'
import type { Stages, Working } from './sharing/stages.ts'

/** The stages of one profile. They hold the figures of the employee whom they last worked on. */
export interface Projection {
  employee: Employee
  schedule: Schedule
  decrements: Decrements
  raises: Raises
  salary: Salary
  discounting: Discounting
  benefits: PlanBenefit[]
}

const stagedKeys: [string, StagedKey][] = Object.entries({ ...basisKeys, ...planKeys })

/** The keys that the table of keys gives to a stage. */
export function termsOf<S extends Stage>(stage: S, { assumptions, rules }: Profile): TermsOf<S> {
  const terms: Record<string, unknown> = {}
  for (const [name, key] of stagedKeys)
    if (key.stage === stage) terms[name] = Reflect.get(name in basisKeys ? assumptions : rules, name)
  return terms as TermsOf<S>
}

/** `period` is τ. The stages hold an employee's figures once `stages` has worked on their row. */
export function project(stages: Stages, photo: Staff, profile: Profile, period: number): Projection {
  const { census, date, services } = photo
  const { postponement = 0 } = profile
  const shared = <S extends Stage, W extends Working>(stage: S, earlier: unknown[], make: (terms: TermsOf<S>) => W): W =>
    stages.share(stage, termsOf(stage, profile), earlier, make)

  const employee = shared('employee', [postponement], (terms) => new Employee(terms, photo, postponement))
  const schedule = shared('schedule', [employee], (terms) => new Schedule(terms, employee, services))
  const decrements = shared('decrements', [schedule], (terms) => new Decrements(terms, employee, schedule))
  const raises = shared('raises', [schedule], (terms) => new Raises(terms, employee, schedule, date))
  const salary = shared('salary', [employee], (terms) => new Salary(terms, census, employee))
  const discounting = shared('discounting', [schedule, period], (terms) => new Discounting(terms, period, schedule))

  const { service } = profile.rules
  const benefits = benefitsOf(profile.rules).map(([occasion, benefit]) =>
    stages.shareTerms(occasion, [benefit, service], [], () => new PlanBenefit(occasion, benefit, service)),
  )
  return { employee, schedule, decrements, raises, salary, discounting, benefits }
}
