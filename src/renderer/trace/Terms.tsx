import type { ReactNode } from 'react'
import { scenarioWords } from '../../messages/app/scenario.ts'
import { traceWords as words } from '../../messages/app/trace.ts'
import { wordPath } from '../../messages/diff.ts'
import { assumptionNames, attributionNames, causeNames, fieldNames } from '../../messages/terms.ts'
import { ONLY_ENTITY } from '../../model/datasets/dataset.ts'
import { causes } from '../../model/terms/plan.ts'
import type { Assumptions } from '../../model/terms/terms.ts'
import type { Trace } from '../../model/results/trace.ts'
import { useWords } from '../core/words.ts'
import { Facts, Section } from '../kit/Layout.tsx'

/** The employee's data and the assumptions that apply to them, side by side. */
export function Terms(trace: Trace): ReactNode {
  const { t, language, day, measure, money, currency, number, percent } = useWords()
  const { assumptions, rules, sex } = trace
  const since = (date: string, years: number): string => `${day(date)} (${measure(years, 'years')} ${t(scenarioWords.years)})`
  const rate = (given: Assumptions['discount' | 'salary_growth' | 'charges']): string =>
    typeof given === 'number'
      ? percent(given)
      : t('curve' in given ? words.curve : 'by_age' in given ? words.byAge : words.byService)
  const { mortality: tables } = assumptions
  const table = tables !== 'none' && 'M' in tables ? tables[sex === 'F' ? 'F' : 'M'] : tables
  const mortality =
    table === 'none'
      ? [t(words.none)]
      : [
          table.table,
          table.shift !== 0 && `${wordPath(['shift'], language)} ${table.shift}`,
          table.scale !== 1 && `× ${number(table.scale, 6)}`,
        ]
  const attributions = causes.map((cause) => {
    const benefit = rules.benefits?.[cause]
    return benefit && <div key={cause}>{`${t(causeNames[cause])} · ${t(attributionNames[benefit.attribution])}`}</div>
  })
  return (
    <div className="columns">
      <Section title={t(words.employee)}>
        <Facts
          facts={[
            [t(words.valuationDate), day(trace.date)],
            [t(fieldNames.entity), trace.entity !== ONLY_ENTITY && trace.entity],
            [t(fieldNames.category), trace.category],
            [t(fieldNames.sex), sex],
            [t(fieldNames.birth_date), since(trace.birthDate, trace.age)],
            [t(fieldNames.service_date), since(trace.serviceDate, trace.service)],
            [t(fieldNames.monthly_salary), money(trace.monthlySalary, trace.exchangeRate === 1 ? currency : undefined)],
            [t(words.exchangeRate), trace.exchangeRate !== 1 && number(trace.exchangeRate, 8)],
          ]}
        />
      </Section>
      <Section title={t(words.terms)}>
        <Facts
          facts={[
            ...(['discount', 'salary_growth', 'turnover', 'charges'] as const).map((key): [string, string] => [
              t(assumptionNames[key]),
              rate(assumptions[key]),
            ]),
            [t(assumptionNames.mortality), mortality.filter(Boolean).join(', ')],
            [t(assumptionNames.retirement_age), number(trace.retirementAge)],
            [t(words.attribution), attributions],
          ]}
        />
      </Section>
    </div>
  )
}
