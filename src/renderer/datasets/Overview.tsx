import type { ReactNode } from 'react'
import { datasetWords, inYears } from '../../messages/app/datasets.ts'
import { keyLabel } from '../../messages/app/form-keys.ts'
import { fieldNames, figureNames } from '../../messages/terms.ts'
import { isBlocking } from '../../model/results/anomaly.ts'
import { AGE_BAND, type CensusSummary } from '../../model/datasets/survey.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { Chart } from '../kit/Chart.tsx'
import { Banner } from '../kit/Feedback.tsx'
import { Pane, Section, Stats } from '../kit/Layout.tsx'
import { Table, type Column } from '../kit/Table.tsx'
import { PhotoDate } from './PhotoDate.tsx'
import type { Study } from './study.ts'

const MOST_ENTITIES = 200

function Pyramid({ summary: { ageBands } }: { summary: CensusSummary }): ReactNode {
  const { t, language, number } = useWords()
  const names = { men: keyLabel('M', language), women: keyLabel('F', language), unstated: t(datasetWords.noSex) }
  const groups = (['men', 'women', 'unstated'] as const).filter((group) => ageBands.some((band) => band[group] > 0))
  const widest = Math.max(...ageBands.map(({ men, women, unstated }) => Math.max(men, women + unstated)))
  const step = 2 * 10 ** Math.max(0, Math.floor(Math.log10(widest / 2)))
  const reach = Math.ceil(widest / step) * step
  const count = (value: number): string => number(Math.abs(value))
  return (
    <Section title={t(datasetWords.pyramid)}>
      <Chart
        kind="bars"
        isStacked
        label={t(datasetWords.pyramid)}
        height={70 + 24 * ageBands.length}
        series={groups.map((group) => ({ name: names[group] }))}
        points={ageBands.toReversed().map((band) => ({
          label: `${band.from}–${band.from + AGE_BAND - 1}`,
          values: groups.map((group) => (group === 'men' ? -band.men : band[group])),
        }))}
        domain={[groups.includes('men') ? -reach : 0, reach]}
        format={count}
        formatTick={count}
      />
    </Section>
  )
}

export function Overview({ summary, study, onChecks }: { summary: CensusSummary; study: Study; onChecks(): void }): ReactNode {
  const { t, number } = useWords()
  const { headcount, entities, hasSalaries, meanAge, meanService, anomalyCounts } = summary
  const years = (mean: number | null): string => (mean === null ? '–' : t(inYears(number(mean, 1, 1))))
  const isGroup = entities.length > 1
  const stats = [
    { label: t(figureNames.headcount), value: number(headcount) },
    ...(isGroup ? [{ label: t(datasetWords.entities), value: number(entities.length) }] : []),
    ...(hasSalaries && entities.length === 1
      ? [{ label: t(datasetWords.annualPayroll), value: number(entities[0].payroll, 0) }]
      : []),
    { label: t(datasetWords.meanAge), value: years(meanAge) },
    { label: t(datasetWords.meanService), value: years(meanService) },
  ]
  const columns: Column<CensusSummary['entities'][number]>[] = [
    { id: 'name', header: t(fieldNames.entity), cell: ({ name }) => name || '–' },
    { id: 'headcount', header: t(figureNames.headcount), isNumeric: true, cell: (entity) => number(entity.headcount) },
    {
      id: 'payroll',
      header: t(datasetWords.annualPayroll),
      isNumeric: true,
      cell: ({ payroll }) => (hasSalaries ? number(payroll, 0) : '–'),
    },
  ]
  return (
    <Pane>
      <div className="stack">
        <PhotoDate date={summary.date} onChange={study.setDate} />
        {anomalyCounts.some(isBlocking) && (
          <Banner tone="warn" action={<Button onPress={onChecks}>{t(datasetWords.seeChecks)}</Button>}>
            {t(datasetWords.incomplete)}
          </Banner>
        )}
        <Stats stats={stats} />
      </div>
      <div className="columns">
        {summary.ageBands.length > 0 && <Pyramid summary={summary} />}
        {isGroup && (
          <Section title={t(datasetWords.entities)} description={t(datasetWords.ownCurrency)}>
            <Table label={t(datasetWords.entities)} columns={columns} rows={entities.slice(0, MOST_ENTITIES)} />
          </Section>
        )}
      </div>
    </Pane>
  )
}
