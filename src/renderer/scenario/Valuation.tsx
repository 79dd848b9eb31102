import type { ReactNode } from 'react'
import { kitWords } from '../../messages/app/kit.ts'
import { scenarioWords as words } from '../../messages/app/scenario.ts'
import { namedSensitivities } from '../../messages/keys/sensitivities.ts'
import { byCategory, fieldNames, figureNames, namedCategories } from '../../messages/terms.ts'
import { unitAt } from '../../model/results/fields.ts'
import type { DboFigures, DboTotals } from '../../model/results/result.ts'
import type { Text } from '../../model/text.ts'
import { useWords } from '../core/words.ts'
import { Chart } from '../kit/Chart.tsx'
import { Disclosure, Section, Stats } from '../kit/Layout.tsx'
import { FigureTable, type FigureRow } from './FigureTable.tsx'

const fields = ['headcount', 'payroll', 'dbo', 'service_cost', 'interest_cost', 'expected_payments', 'duration'] as const
const CHART_HEIGHT = 260
const MOST_CHARTED = 30

function CashFlows({ flows }: { flows: number[] }): ReactNode {
  const { t } = useWords()
  const name = t(figureNames.expected_payments)
  return (
    <Section title={t(words.cashFlows)} description={t(words.cashFlowsHelp)}>
      <Chart
        kind="columns"
        label={t(words.cashFlows)}
        height={CHART_HEIGHT}
        axis={t(words.year)}
        series={[{ name }]}
        points={flows.map((flow, year) => ({ label: year + 1, values: [flow] }))}
      />
      <Disclosure title={t(words.asTable)}>
        <FigureTable
          title={name}
          headers={[t(words.year), name]}
          rows={flows.map((flow, year) => ({ name: String(year + 1), values: [flow] }))}
        />
      </Disclosure>
    </Section>
  )
}

function Sensitivities(figures: DboFigures): ReactNode {
  const { t, language, change } = useWords()
  const { totals } = figures
  const rows = namedSensitivities(figures, language).map(([name, dbo]) => ({ name, values: [dbo, dbo - totals.dbo] }))
  const points = rows.map(({ name, values: [, gap] }) => ({
    label: name,
    values: [gap],
    colour: gap < 0 ? 2 : 1,
    caption: totals.dbo ? change(gap / totals.dbo) : undefined,
  }))
  return (
    <Section title={t(words.sensitivities)} description={t(words.sensitivitiesHelp)}>
      <Chart kind="bars" label={t(words.sensitivities)} height={CHART_HEIGHT} series={[{ name: t(words.gap) }]} points={points} />
      <Disclosure title={t(words.asTable)}>
        <FigureTable title={t(figureNames.dbo)} headers={[words.sensitivities, figureNames.dbo, words.gap].map(t)} rows={rows} />
      </Disclosure>
    </Section>
  )
}

function ByEntity({ totals, entities }: DboFigures): ReactNode {
  const { t, percent } = useWords()
  const points = Object.entries(entities)
    .toSorted(([, a], [, b]) => b.dbo - a.dbo)
    .map(([label, { dbo }]) => ({ label, values: [dbo], caption: percent(dbo / (totals.dbo || 1), 1) }))
  return (
    <Section title={t(words.shares)}>
      <Chart
        kind="bars"
        label={t(words.shares)}
        height={36 + 26 * points.length}
        series={[{ name: t(figureNames.dbo) }]}
        points={points}
      />
    </Section>
  )
}

export function Valuation({ figures, currency }: { figures: DboFigures; currency?: string }): ReactNode {
  const { t, language, amount, measure, number } = useWords()
  const { totals, entities, cash_flows: flows, sensitivities } = figures
  const values = (of: DboTotals): number[] => fields.map((field) => of[field])
  const rows = Object.entries(entities).map(([name, each]) => ({ name, values: values(each) }))
  const categories = namedCategories(figures.categories, language).map(([name, each]) => ({ name, values: values(each) }))
  const table = (title: Text, header: Text, parts: FigureRow[]): ReactNode => (
    <FigureTable
      title={t(title)}
      headers={[header, ...fields.map((field) => figureNames[field])].map(t)}
      units={fields.map((field) => unitAt([field]))}
      rows={[...parts, { name: t(kitWords.total), values: values(totals), isStrong: true }]}
    />
  )
  return (
    <>
      <Stats
        stats={[
          ...(['dbo', 'service_cost', 'interest_cost'] as const).map((field) => ({
            label: t(figureNames[field]),
            value: amount(totals[field]),
            unit: currency,
          })),
          { label: t(figureNames.duration), value: measure(totals.duration, 'years'), unit: t(words.years) },
          { label: t(figureNames.headcount), value: number(totals.headcount) },
        ]}
      />
      <div className="columns">
        <CashFlows flows={flows} />
        {sensitivities && <Sensitivities {...figures} />}
      </div>
      {rows.length > 1 && rows.length <= MOST_CHARTED && <ByEntity {...figures} />}
      {table(rows.length > 1 ? words.entities : kitWords.total, fieldNames.entity, rows.length > 1 ? rows : [])}
      {categories.length > 0 && table(byCategory, fieldNames.category, categories)}
    </>
  )
}
