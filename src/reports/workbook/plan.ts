/** Lays a plan's scales out as inputs, and gives the formulas of the months that they pay and of the share that is earned. */
import { methodNames, workbookWords as words } from '../../messages/reports/workbook.ts'
import { traceHeadings } from '../../messages/terminal.ts'
import { attributionNames, causeNames } from '../../messages/terms.ts'
import { monthsOfSalary, serviceCounts } from '../../model/terms/scale.ts'
import { sortedScale } from '../../model/values/values.ts'
import type { Attribution, Benefit, BenefitScale, Cause, Counting, Scale } from '../../model/terms/terms.ts'
import type { Language } from '../../model/text.ts'
import { keyLabel, type Lookup } from './basis.ts'
import { EPS, type Form } from './form.ts'

/** The service given for months that a scale never reaches. */
const NEVER = 999

interface ScaleFormulas {
  /** Months of salary for a counted service. */
  months: Lookup
  /** The least service that already gives so many months. */
  least: Lookup
}

function layBands(form: Form, name: string, bands: Scale, language: Language): ScaleFormulas {
  const points = sortedScale(bands)
  const [from, rates, earned] = ['from', 'months', 'earned'].map((column) => `{${name}_${column}}`)
  const columns = [
    { name: `${name}_from`, title: words.fromService[language], format: 'plain' as const },
    { name: `${name}_months`, title: words.monthsAYear[language], format: 'years' as const },
    { name: `${name}_earned`, title: words.monthsEarned[language], format: 'years' as const },
  ]
  form.table(columns, points.length, (index, row) => [
    ...points[index],
    form.formula(
      index === 0 ? '0' : `C${row - 1}+B${row - 1}*(A${row}-A${row - 1})`,
      monthsOfSalary({ bands }, 'exact', points[index][0]),
    ),
  ])
  return {
    months: (service) => {
      const at = (column: string): string => `LOOKUP(${service},${from},${column})`
      return `(${at(earned)}+${at(rates)}*(${service}-${at(from)}))`
    },
    least: (months) => {
      const at = (column: string): string => `INDEX(${column},SUMPRODUCT(--(${earned}<${months}-${EPS})))`
      return `IFERROR(${at(from)}+(${months}-${at(earned)})/${at(rates)},${NEVER})`
    },
  }
}

function laySteps(form: Form, name: string, steps: Scale, language: Language): ScaleFormulas {
  const points = sortedScale(steps)
  const [from, due] = [`{${name}_from}`, `{${name}_months}`]
  const columns = [
    { name: `${name}_from`, title: words.fromService[language], format: 'plain' as const },
    { name: `${name}_months`, title: traceHeadings.months[language], format: 'years' as const },
  ]
  form.table(columns, points.length, (index) => points[index])
  return {
    months: (service) => `IF(${service}+${EPS}<MIN(${from}),0,LOOKUP(${service}+${EPS},${from},${due}))`,
    least: (months) => `IFERROR(INDEX(${from},1+SUMPRODUCT(--(${due}<${months}-${EPS}))),${NEVER})`,
  }
}

function layBestOf(form: Form, name: string, scales: BenefitScale[], language: Language): ScaleFormulas {
  form.fact(words.bestOf[language], '')
  const each = scales.map((scale, rank) => {
    const own = `${name}_${rank + 1}`
    form.line([[`${keyLabel('best_of', language)} ${own.split('_').slice(1).join('.')}`, 'text', 'strong']])
    return layScale(form, own, scale, language)
  })
  return {
    months: (service) => `MAX(${each.map(({ months }) => months(service)).join(',')})`,
    least: (months) => `MIN(${each.map(({ least }) => least(months)).join(',')})`,
  }
}

/** `accrued` is B°: the scale without its `min_service`. */
function layScale(form: Form, name: string, scale: BenefitScale, language: Language): ScaleFormulas & { accrued: Lookup } {
  const [minService, floor, cap, factor] = (['min_service', 'min_months', 'max_months', 'factor'] as const).map((key) => {
    if (scale[key] === undefined) return null
    form.value(keyLabel(key, language), `${name}_${key}`, scale[key], 'plain')
    return `{${name}_${key}}`
  })
  const { bands, steps, best_of: scales = [] } = scale
  const bare = bands
    ? layBands(form, name, bands, language)
    : steps
      ? laySteps(form, name, steps, language)
      : layBestOf(form, name, scales, language)
  const accrued: Lookup = (service) => {
    const raised = floor ? `MAX(${floor},${bare.months(service)})` : bare.months(service)
    return (cap ? `MIN(${cap},${raised})` : raised) + (factor ? `*${factor}` : '')
  }
  return {
    accrued,
    months: (service) => (minService ? `IF(${service}+${EPS}<${minService},0,${accrued(service)})` : accrued(service)),
    least: (months) => {
      const wanted = factor ? `${months}/${factor}` : months
      let least = bare.least(wanted)
      if (floor) least = `IF(${floor}>=${wanted}-${EPS},0,${least})`
      if (cap) least = `IF(${cap}<${wanted}-${EPS},${NEVER},${least})`
      if (factor) least = `IF(${factor}=0,${NEVER},${least})`
      return minService ? `MAX(${minService},${least})` : least
    },
  }
}

/** The cells of one exit's row. */
type ExitCells = Record<'service' | 'months' | 'vesting', string>

export interface BenefitFormulas {
  months: Lookup
  /** m, where the attribution needs it. */
  vesting: ((exit: ExitCells) => string) | null
  /** The share of an exit's benefit that a service has earned. */
  share: (earned: string, exit: ExitCells) => string
}

export function layBenefit(form: Form, cause: Cause, benefit: Benefit, counting: Counting, language: Language): BenefitFormulas {
  const { attribution } = benefit
  form.heading(`${keyLabel('plan', language)} · ${causeNames[cause][language]}`)
  form.fact(words.attribution[language], attributionNames[attribution][language])
  form.fact(words.counting[language], methodNames[counting][language])
  const scale = layScale(form, cause, benefit, language)
  const part = (earned: string, whole: string): string => `IF(${whole}>${EPS},MEDIAN(0,${earned}/${whole},1),1)`
  const shares: Record<Attribution, BenefitFormulas['share']> = {
    prorata: (earned, { service }) => part(earned, service),
    'ifric-2021': (earned, { service, vesting }) => part(`(${earned}-(${service}-${vesting}))`, vesting),
    'last-years': (...cells) => shares['ifric-2021'](...cells),
    'first-years': (earned, { vesting }) => part(earned, vesting),
    formula: (earned, { months }) => part(scale.accrued(earned), months),
  }
  const formulas = { months: scale.months, share: shares[attribution] }
  if (attribution === 'prorata' || attribution === 'formula') return { ...formulas, vesting: null }

  const atOnce = form.formula(scale.months('0'), monthsOfSalary(benefit, counting, 0))
  form.value(words.monthsAtOnce[language], `${cause}_at_once`, atOnce, 'years')
  const units = serviceCounts[counting].units
  const roundedUp: Lookup = (service) => (units === 0 ? service : `ROUNDUP(${service}*${units}-${EPS},0)/${units}`)
  // A benefit that needs no service is earned up to the exit (IAS 19 §73, second example).
  return {
    ...formulas,
    vesting: ({ service, months }) => `IF({${cause}_at_once}>=${months}-${EPS},${service},${roundedUp(scale.least(months))})`,
  }
}
