/** A scale read backwards: the least counted service that gives so many months. */
import { planTooIntricate } from '../../../messages/reports/failures.ts'
import { workbookWords as words } from '../../../messages/reports/workbook.ts'
import { traceHeadings } from '../../../messages/terminal.ts'
import { Problem } from '../../../model/failure.ts'
import { monthsOfSalary, piecesOf, serviceToReach } from '../../../model/terms/scale.ts'
import type { BenefitScale } from '../../../model/terms/terms.ts'
import { sortedScale } from '../../../model/values/values.ts'
import { EPS, type Form, type Lookup } from './form.ts'
import { bareMonths, type LaidScale } from './scale.ts'

/** The service given for months that a scale never reaches. */
const NEVER = 999
/** Two corners this close, in years, are one. */
const SAME_CORNER = 1e-6
/** More would not fit in one formula. */
const MOST_CHOICES = 40

/** A service at which a scale may jump or bend. */
type Corner = [formula: string, value: number]

interface Inverse {
  least: Lookup
  /** All of them, where the scale holds no choice between several. */
  corners: Corner[]
}

const earliest =
  (inverses: Inverse[]): Lookup =>
  (months) =>
    inverses.length === 1 ? inverses[0].least(months) : `MIN(${inverses.map(({ least }) => least(months)).join(',')})`

const below = (column: string, months: string): string => `SUMPRODUCT(--(${column}<${months}-${EPS}))`

const bareFigures = ({ bands, steps, best_of, sum_of }: BenefitScale): BenefitScale => ({ bands, steps, best_of, sum_of })

/** Every way of keeping one part of each `best_of`. No limit makes a scale fall, so it gives the best of what these give. */
function choicesOf(scale: LaidScale): LaidScale[] {
  if (scale.parts.length === 0) return [scale]
  const each = scale.parts.map(choicesOf)
  const form = scale.figures.sum_of ? 'sum_of' : 'best_of'
  const cross = (lists: LaidScale[][], choices: LaidScale[]): LaidScale[][] => {
    if (lists.length * choices.length > MOST_CHOICES) throw new Problem(planTooIntricate)
    return lists.flatMap((list) => choices.map((choice) => [...list, choice]))
  }
  const lists = form === 'sum_of' ? each.reduce(cross, [[]]) : each.flat().map((choice) => [choice])
  return lists.map((parts) => ({ ...scale, parts, figures: { ...scale.figures, [form]: parts.map(({ figures }) => figures) } }))
}

/** A sum with no choice in it runs straight from each corner of its parts to the next, so a table of those corners holds it whole. */
function invertSum(form: Form, sum: LaidScale): Inverse {
  const corners = sum.parts.flatMap((part) => invert(form, part).corners)
  const all: Corner[] = [['0', 0], ...corners, [String(NEVER), NEVER]]
  const sorted = all.map(([, value]) => value).toSorted((a, b) => a - b)
  const monthsAt = (service: number): number => monthsOfSalary(bareFigures(sum.figures), 'exact', service)
  form.subheading(words.sumByCorners)
  const name = `sum_${form.row}`
  const table = form.table(
    name,
    {
      corners: [words.corner, 'years'],
      from: [words.inOrder, 'years'],
      earned: [traceHeadings.months, 'years'],
      rates: [words.monthsAYear, 'years'],
    },
    all.length,
    (index, row) => {
      const [from, half] = [sorted[index], ((sorted.at(index + 1) ?? NEVER) - sorted[index]) / 2]
      const halfway = `(B${row}+B${row + 1})/2`
      const slope = `IF(${halfway}-B${row}<${SAME_CORNER},0,(${bareMonths(sum, halfway)}-C${row})/(${halfway}-B${row}))`
      return [
        form.formula(...all[index]),
        form.formula(`SMALL({${name}_corners},${index + 1})`, from),
        form.formula(bareMonths(sum, `B${row}`), monthsAt(from)),
        form.formula(
          index + 1 < all.length ? slope : '0',
          half < SAME_CORNER ? 0 : (monthsAt(from + half) - monthsAt(from)) / half,
        ),
      ]
    },
  )
  const least: Lookup = (months) => {
    const at = (column: string, next = ''): string => `INDEX(${column},${below(table.earned, months)}${next})`
    const along = `${at(table.from)}+(${months}-${at(table.earned)})/MAX(${at(table.rates)},1E-15)`
    return `IF(INDEX(${table.earned},1)>=${months}-${EPS},0,IFERROR(MIN(${at(table.from, '+1')},${along}),${NEVER}))`
  }
  return { least, corners }
}

/** Before the scale's limits and factor. */
function invertBare(form: Form, scale: LaidScale): Inverse {
  const { figures, bands, steps, parts } = scale
  const keys = (from: string): Corner[] =>
    sortedScale(figures.bands ?? figures.steps!).map(([key], index) => [`INDEX(${from},${index + 1})`, key])
  if (bands) {
    const least: Lookup = (months) => {
      const at: Lookup = (column) => `INDEX(${column},${below(bands.earned, months)})`
      return `IFERROR(${at(bands.from)}+(${months}-${at(bands.earned)})/${at(bands.rates)},${NEVER})`
    }
    return { least, corners: keys(bands.from) }
  }
  if (steps) {
    return {
      least: (months) => `IFERROR(INDEX(${steps.from},1+${below(steps.values, months)}),${NEVER})`,
      corners: keys(steps.from),
    }
  }
  const inverses = figures.sum_of ? choicesOf(scale).map((sum) => invertSum(form, sum)) : parts.map((part) => invert(form, part))
  return { least: earliest(inverses), corners: inverses.flatMap(({ corners }) => corners) }
}

function invert(form: Form, scale: LaidScale): Inverse {
  const { figures, limits } = scale
  const { min_service: needed, min_months: minimum, max_months: cap, factor } = limits
  const bare = invertBare(form, scale)
  const corners = [...bare.corners]
  if (needed) corners.push([needed, figures.min_service!])
  for (const key of ['min_months', 'max_months'] as const) {
    if (!limits[key]) continue
    const met = Math.min(NEVER, serviceToReach(piecesOf(bareFigures(figures)), figures[key]!))
    corners.push([`IF(${limits[key]}>0,MIN(${NEVER},${bare.least(limits[key])}),0)`, met])
  }
  const least: Lookup = (months) => {
    const wanted = factor ? `${months}/${factor}` : months
    let service = bare.least(wanted)
    if (minimum) service = `IF(${minimum}>=${wanted}-${EPS},0,${service})`
    if (cap) service = `IF(${cap}<${wanted}-${EPS},${NEVER},${service})`
    if (factor) service = `IF(${factor}=0,${NEVER},${service})`
    return needed ? `MAX(${needed},${service})` : service
  }
  return { least, corners }
}

/** For months above 0. It lays out a table for each sum of scales. */
export const layLeastService = (form: Form, scale: LaidScale): Lookup => invert(form, scale).least
