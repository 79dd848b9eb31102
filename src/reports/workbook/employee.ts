/** One employee's trace as live formulas on visible inputs, so that an auditor can redo it, and vary it, in Excel. */
import { formatDay } from '../../messages/format.ts'
import { comparisonWords } from '../../messages/reports/comparison.ts'
import { nothingToTrace } from '../../messages/reports/failures.ts'
import { sheetNames, workbookWords as words } from '../../messages/reports/workbook.ts'
import { headings } from '../../messages/terminal.ts'
import { figureNames } from '../../messages/terms.ts'
import { Problem } from '../../model/failure.ts'
import type { DboField } from '../../model/results/result.ts'
import type { Language } from '../../model/text.ts'
import type { Trace } from '../../model/results/trace.ts'
import { writeWorkbook, type Book } from './book.ts'
import { layAssumptions, layConventions, layMortality } from './live/basis.ts'
import { showsDue, writeExits } from './live/exits.ts'
import { EPS, Form } from './live/form.ts'
import { layEmployee } from './live/person.ts'
import { layPlan } from './live/plan.ts'
import { growsByYears, writeRaises, writeSteps } from './live/steps.ts'

function layResults(form: Form, { totals, assumptions }: Trace): void {
  const sums: Record<DboField, string> = {
    dbo: 'SUM({exits_dbo})',
    service_cost: 'SUM({exits_serviceCost})',
    interest_cost: 'SUM({exits_interestCost})',
    pvfb: 'SUM({exits_presentValue})',
    expected_payments: showsDue(assumptions) ? 'SUM({exits_due})' : `SUMIF({exits_t},"<="&({period}+${EPS}),{exits_payment})`,
    duration: 'IF(SUM({exits_dbo})=0,0,SUMPRODUCT({exits_t},{exits_dbo})/SUM({exits_dbo}))',
  }
  form.heading(words.results, words.byFormulas, comparisonWords.ours, headings.gap)
  for (const [field, sum] of Object.entries(sums) as [DboField, string][]) {
    const row = form.row + 1
    const [format, look] = [field === 'duration' ? 'years' : 'amount', field === 'dbo' ? 'strong' : 'plain'] as const
    // A projection that stops short of retirement would give a wrong figure, so it gives none.
    const total = `IF(MAX({age_now},{steps_to})<{retirement_age}-${EPS},NA(),${sum})`
    form.line(
      [form.say(figureNames[field]), 'text', look],
      [form.formula(total, totals[field]), format, look],
      [totals[field], format],
      [form.formula(`ROUND(B${row}-C${row},4)`, 0), format],
    )
  }
}

async function writeTrace(book: Book, scenario: string, trace: Trace, dated: boolean, language: Language): Promise<void> {
  const form = new Form(book, sheetNames.inputs, language, dated ? trace.date : null)
  form.line([`${scenario} · ${trace.employee} · ${formatDay(trace.date, language)}`, 'text', 'title'])
  for (const sentence of words.howToUse[language].split(/(?<=\.) /)) form.line([sentence, 'text', 'note'])
  layResults(form, trace)
  layConventions(form, trace)
  layEmployee(form, trace)
  const rates = layAssumptions(form, trace)
  const plan = layPlan(form, trace)
  const projection = { form, trace, basis: { ...rates, mortality: layMortality(form, trace) } }

  const steps = await writeSteps(projection)
  if (growsByYears(trace.assumptions)) await writeRaises(projection)
  await writeExits(projection, plan, steps)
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
