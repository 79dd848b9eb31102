/** One employee's trace as live formulas on visible inputs, so that an auditor can redo it, and vary it, in Excel. */
import { formatDay } from '../../messages/format.ts'
import { comparisonWords } from '../../messages/reports/comparison.ts'
import { nothingToTrace } from '../../messages/reports/failures.ts'
import { sheetNames, workbookWords as words } from '../../messages/reports/workbook.ts'
import { headings } from '../../messages/terminal.ts'
import { figureNames } from '../../messages/terms.ts'
import { Problem } from '../../model/failure.ts'
import type { DboField } from '../../model/results/result.ts'
import { causes } from '../../model/terms/plan.ts'
import type { Language, Text } from '../../model/text.ts'
import type { Trace } from '../../model/results/trace.ts'
import { layAssumptions, layEmployee, layMortality } from './basis.ts'
import { writeWorkbook, type Book } from './book.ts'
import { EPS, Form } from './form.ts'
import { layBenefit } from './plan.ts'
import { writeExits, writeSteps } from './projection.ts'

const totalFormulas: Record<DboField, string> = {
  dbo: 'SUM({exits_dbo})',
  service_cost: 'SUM({exits_serviceCost})',
  interest_cost: 'SUM({exits_interestCost})',
  pvfb: 'SUM({exits_presentValue})',
  expected_payments: `SUMIF({exits_t},"<="&({period}+${EPS}),{exits_payment})`,
  duration: 'IF(SUM({exits_dbo})=0,0,SUMPRODUCT({exits_t},{exits_dbo})/SUM({exits_dbo}))',
}

function layResults(form: Form, { totals }: Trace, language: Language): void {
  form.heading(...[words.results, words.byFormulas, comparisonWords.ours, headings.gap].map((title) => title[language]))
  for (const [field, sum] of Object.entries(totalFormulas) as [DboField, string][]) {
    const row = form.row + 1
    const [format, look] = [field === 'duration' ? 'years' : 'amount', field === 'dbo' ? 'strong' : 'plain'] as const
    // A projection that stops short of retirement would give a wrong figure, so it gives none.
    const total = `IF(MAX({age_now},{steps_to})<{retirement_age}-${EPS},NA(),${sum})`
    form.line([
      [figureNames[field][language], 'text', look],
      [form.formula(total, totals[field]), format, look],
      [totals[field], format],
      [form.formula(`ROUND(B${row}-C${row},4)`, 0), format],
    ])
  }
}

async function writeTrace(book: Book, scenario: string, trace: Trace, dated: boolean, language: Language): Promise<void> {
  const named = (name: Text): string => name[language] + (dated ? ` ${trace.date}` : '')
  const form = new Form(book, named(sheetNames.inputs), dated ? `_${trace.date.replaceAll('-', '')}` : '')
  form.line([[`${scenario} · ${trace.employee} · ${formatDay(trace.date, language)}`, 'text', 'title']])
  for (const sentence of words.howToUse[language].split(/(?<=\.) /)) form.line([[sentence, 'text', 'note']])
  layResults(form, trace, language)
  layEmployee(form, trace, language)
  const rates = layAssumptions(form, trace, language)
  const { benefits: offered = {}, service: counting } = trace.rules
  const benefits = new Map(
    causes.flatMap((cause) =>
      offered[cause] ? [[cause, layBenefit(form, cause, offered[cause], counting, language)] as const] : [],
    ),
  )
  const lookups = { ...rates, mortality: layMortality(form, trace, language) }

  const sheets = { steps: named(sheetNames.steps), exits: named(sheetNames.exits) }
  const projection = { book, form, trace, lookups, benefits, sheets, language }
  await writeSteps(projection)
  await writeExits(projection)
}

/** A waterfall has a trace at each of its two dates, each on its own sheets. */
export async function writeEmployeeWorkbook(
  file: string,
  scenario: string,
  employee: string,
  traces: Trace[],
  language: Language,
): Promise<void> {
  if (traces.length === 0) throw new Problem(nothingToTrace(employee))
  await writeWorkbook(file, {}, async (book) => {
    for (const trace of traces) await writeTrace(book, scenario, trace, traces.length > 1, language)
  })
}
