/** All that must hold before a waterfall is worked out. */
import { isBlocking, type Anomaly } from '../../model/results/anomaly.ts'
import { EngineError } from '../../model/results/fault.ts'
import type { WaterfallInputs } from '../../model/pipelines.ts'
import type { Valuation } from '../../model/terms/terms.ts'
import { fold } from '../../model/text.ts'
import { followCareers, requireDateOrder, type Careers } from '../careers/careers.ts'
import { checkPhoto } from '../census/photo.ts'
import { profileGroups, TermsBook, type Group, type Profile } from '../terms/book.ts'
import { checkPlans } from '../terms/plan-checks.ts'
import { checkProjections } from '../terms/projectable.ts'
import { checkTerms, requireTermsUsed, type Dated } from '../terms/reach.ts'
import type { Payroll } from '../valuation/valuation.ts'
import { stepGroups, type Steps } from './steps.ts'

/** The opening or the closing, as the `dbo` pipeline would take it. */
export interface End extends Dated, Payroll {
  groups: Group[]
}

export interface CheckedWaterfall {
  opening: End
  closing: End
  careers: Careers
  steps: Group<Steps<Profile>>[]
  anomalies: Anomaly[]
  refused: boolean
}

function endOf(valuation: Valuation): End {
  const photo = checkPhoto(valuation, true)
  const book = new TermsBook(valuation)
  return { photo, book, exchangeRates: book.exchangeRates(photo), groups: profileGroups(photo, book) }
}

/** A rate counts at a date where the entity has employees or states one. */
function requireFixedRates(ends: End[]): void {
  for (const entity of ends.flatMap(({ book }) => Object.keys(book.terms.entities ?? {}))) {
    const key = fold(entity)
    const counts = ({ photo, book }: End): boolean =>
      book.of(key).exchange_rate !== undefined || photo.entities.some((own) => own.key === key)
    const [opening, closing] = ends.map(({ book }) => book.exchangeRate(key))
    if (opening !== closing && ends.every(counts))
      throw new EngineError({ code: 'exchange_rate_changed', entity, opening, closing })
  }
}

/** A table that lacks an employee's ages at both dates is one cause. */
function checkEveryProjection(opening: End, closing: End, steps: Group<Steps<Profile>>[]): Anomaly[] {
  const before = opening.groups.flatMap(({ terms, rows }) => checkProjections(opening.photo, rows, terms, []))
  const after = steps.flatMap(({ terms, rows }) =>
    checkProjections(closing.photo, rows, terms.plan, [{ profile: terms.actual, purpose: 'opening_basis' }]),
  )
  const outside = new Set(before.filter(({ code }) => code === 'age_outside_table').map(({ employee }) => employee))
  return before.concat(after.filter(({ code, employee }) => code !== 'age_outside_table' || !outside.has(employee)))
}

export function checkWaterfall(inputs: WaterfallInputs): CheckedWaterfall {
  requireDateOrder([inputs.opening, inputs.closing])
  const ends = [endOf(inputs.opening), endOf(inputs.closing)]
  const [opening, closing] = ends
  requireFixedRates(ends)
  const ofTerms = checkTerms(ends)
  const careers = followCareers([opening.photo, closing.photo], inputs, {
    salaries: [opening.book.salaries(opening.photo), closing.book.salaries(closing.photo)],
    oneCurrency: !ofTerms.some(({ code }) => code === 'mixed_currencies'),
    pays: (row, cause) =>
      Object.entries(opening.book.profileAt(opening.photo, row)?.rules.benefits ?? {}).some(
        ([name, benefit]) => benefit && name === cause,
      ),
  })
  const steps = stepGroups(opening, closing, careers.periods[0])
  const anomalies = careers.anomalies.concat(ofTerms, checkEveryProjection(opening, closing, steps))
  if (!anomalies.some(isBlocking)) {
    requireTermsUsed(ends)
    anomalies.push(...checkPlans(ends))
  }
  return { opening, closing, careers, steps, anomalies, refused: anomalies.some(isBlocking) }
}
