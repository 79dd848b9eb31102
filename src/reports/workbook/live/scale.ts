/** Lays a scale out as inputs, and gives the formula of the months that it pays. */
import { workbookWords as words } from '../../../messages/reports/workbook.ts'
import { traceHeadings } from '../../../messages/terminal.ts'
import { scaleKeys } from '../../../model/terms/benefit.ts'
import type { BenefitScale } from '../../../model/terms/terms.ts'
import { EPS, product, type Form } from './form.ts'
import { accrued, layBands, layPoints, reached, type Bands } from './tables.ts'

const limitKeys = ['min_service', 'min_months', 'max_months', 'factor'] as const

/** A scale on the sheet. It has `bands`, `steps` or `parts`. */
export interface LaidScale {
  /** The same scale in figures, for the values that are saved with formulas. */
  figures: BenefitScale
  limits: Partial<Record<(typeof limitKeys)[number], string>>
  bands?: Bands
  steps?: Record<'from' | 'values', string>
  parts: LaidScale[]
}

export function layScale(form: Form, name: string, figures: BenefitScale): LaidScale {
  const laid: LaidScale = { figures, limits: {}, parts: [] }
  for (const key of limitKeys) {
    if (figures[key] !== undefined) laid.limits[key] = form.value(scaleKeys[key].name, `${name}_${key}`, figures[key], 'plain')
  }
  const { bands, steps, best_of: best, sum_of: added } = figures
  if (bands) {
    laid.bands = layBands(form, name, bands, {
      from: [words.fromService, 'plain'],
      rates: [words.monthsAYear, 'years'],
      earned: [words.monthsEarned, 'years'],
    })
  } else if (steps) {
    laid.steps = layPoints(form, name, steps, { from: [words.fromService, 'plain'], values: [traceHeadings.months, 'years'] })
  } else {
    form.fact(added ? words.sumOf : words.bestOf, '')
    laid.parts = (added ?? best!).map((part, rank) => {
      const own = `${name}_${rank + 1}`
      form.subheading(`${form.say(words.scale)} ${own.split('_').slice(1).join('.')}`)
      return layScale(form, own, part)
    })
  }
  return laid
}

/** Before the scale's limits and factor. */
export function bareMonths({ figures, bands, steps, parts }: LaidScale, service: string): string {
  if (bands) return accrued(bands, service)
  if (steps) return reached(steps)(service)
  return `${figures.sum_of ? 'SUM' : 'MAX'}(${parts.map((part) => monthsOf(part, service)).join(',')})`
}

/** B°: the scale without its `min_service`. */
export function accruedMonths(scale: LaidScale, service: string): string {
  const { min_months: least, max_months: cap, factor } = scale.limits
  const raised = least ? `MAX(${least},${bareMonths(scale, service)})` : bareMonths(scale, service)
  return product(cap ? `MIN(${cap},${raised})` : raised, factor)
}

/** B, for a counted service. */
export function monthsOf(scale: LaidScale, service: string): string {
  const { min_service: needed } = scale.limits
  return needed ? `IF(${service}+${EPS}<${needed},0,${accruedMonths(scale, service)})` : accruedMonths(scale, service)
}
