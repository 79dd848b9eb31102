import { useState, type ReactNode } from 'react'
import { wordPath } from '../../messages/diff.ts'
import { bandName, comparedWith, comparisonWords as words } from '../../messages/reports/comparison.ts'
import { colon } from '../../messages/reports/evidence.ts'
import { headings } from '../../messages/terminal.ts'
import { fieldNames, figureNames } from '../../messages/terms.ts'
import type { GapGroup } from '../../model/results/diff.ts'
import type { ComparedColumn, ComparisonSummary, Outcome } from '../../model/results/outcome.ts'
import type { Text } from '../../model/text.ts'
import { useKept } from '../core/kept.ts'
import { useWords } from '../core/words.ts'
import { Link } from '../kit/Button.tsx'
import { Chart } from '../kit/Chart.tsx'
import { Banner } from '../kit/Feedback.tsx'
import { Pane, Section, Stats } from '../kit/Layout.tsx'
import { Segmented } from '../kit/Select.tsx'
import { Table } from '../kit/Table.tsx'
import { EmployeeTable } from '../scenario/EmployeeTable.tsx'

function OneSided({ comparison, side }: { comparison: ComparisonSummary; side: 'onlyOurs' | 'onlyTheirs' }): ReactNode {
  const { t, number } = useWords()
  const { count, first } = comparison[side]
  if (count === 0) return null
  const isExpected = side === 'onlyOurs' && comparison.sample
  return (
    <Banner tone={isExpected ? 'neutral' : 'bad'} title={t(words[side]) + t(colon) + number(count)}>
      {isExpected ? t(words.sample) : first.join(', ') + (count > first.length ? ', …' : '')}
    </Banner>
  )
}

function GapChart({ title, groups }: { title: Text; groups: GapGroup[] }): ReactNode {
  const { t, gap } = useWords()
  const points = groups.map((group) => ({ label: bandName(group.key), values: [group.gap], colour: group.gap < 0 ? 2 : 1 }))
  return (
    groups.length > 0 && (
      <Section title={t(title)}>
        <Chart label={t(title)} kind="columns" height={180} series={[{ name: t(words.net) }]} points={points} format={gap} />
      </Section>
    )
  )
}

function Summary({ id, comparison, column }: { id: string; comparison: ComparisonSummary; column: ComparedColumn }): ReactNode {
  const { t, amount, gap, figure, number } = useWords()
  return (
    <>
      {comparison.onlyOurs.count + comparison.onlyTheirs.count > 0 && (
        <div className="columns">
          <OneSided comparison={comparison} side="onlyOurs" />
          <OneSided comparison={comparison} side="onlyTheirs" />
        </div>
      )}
      <Stats
        stats={[
          { label: t(words.ours), value: amount(column.ours) },
          { label: t(words.theirs), value: amount(column.theirs) },
          { label: t(words.net), value: gap(column.netGap) },
          { label: t(words.gross), value: figure(column.grossGap) },
          { label: t(words.outside), value: `${number(column.outsideTolerance)} / ${number(comparison.compared)}` },
        ]}
      />
      <div className="columns">
        <GapChart title={words.byAge} groups={column.byAge} />
        <GapChart title={words.byService} groups={column.byService} />
      </div>
      <Section title={t(words.largest)} description={t(words.meaning)}>
        <Table
          label={t(words.largest)}
          rows={column.largest}
          columns={[
            {
              id: 'id',
              header: t(fieldNames.id),
              cell: ({ employee }) => <Link to={{ screen: 'trace', id, employee }}>{employee}</Link>,
            },
            { id: 'ours', header: t(words.ours), isNumeric: true, cell: (row) => amount(row.ours) },
            { id: 'theirs', header: t(words.theirs), isNumeric: true, cell: (row) => amount(row.theirs) },
            { id: 'gap', header: t(headings.gap), isNumeric: true, cell: (row) => gap(row.gap) },
          ]}
        />
      </Section>
    </>
  )
}

function Everyone({ id, field }: { id: string; field: string }): ReactNode {
  const { t } = useWords()
  return (
    <EmployeeTable
      query={{ id, table: 'compared' }}
      label={t(words.title)}
      columns={[
        { id: 'entity', header: t(fieldNames.entity), kind: 'text' },
        { id: 'age', header: t(fieldNames.age), kind: 'number' },
        { id: 'service', header: t(figureNames.service), kind: 'number' },
        { id: field, header: t(words.ours), kind: 'number' },
        { id: `${field}.theirs`, header: t(words.theirs), kind: 'number' },
        { id: `${field}.gap`, header: t(headings.gap), kind: 'gap' },
      ]}
    />
  )
}

/** The whole of the Scenario screen’s tab for an outcome that has a `comparison`. */
export function ComparePanel({ outcome: { id, comparison } }: { outcome: Outcome }): ReactNode {
  const { t, language } = useWords()
  const [field, setField] = useState<string | null>(null)
  const [view, setView] = useKept<'summary' | 'everyone'>(`compare ${id}`, 'summary')
  if (!comparison) return null
  const { columns, compared, file } = comparison
  const column = columns.find((one) => one.field === field) ?? columns.find((one) => one.outsideTolerance > 0) ?? columns[0]
  const figures = columns.map((one) => ({ id: one.field, label: wordPath([one.field], language) }))
  const views = (['summary', 'everyone'] as const).map((one) => ({ id: one, label: t(words[one]) }))
  return (
    <Pane layout={view === 'summary' ? 'scroll' : 'fill'}>
      <div className="stack">
        <div className="row wrap">
          <Segmented label={t(words.figure)} isLabelHidden options={figures} value={column.field} onChange={setField} />
          <span className="grow" />
          <Segmented label={t(words.view)} isLabelHidden options={views} value={view} onChange={setView} />
        </div>
        {view === 'summary' && <p className="muted">{t(comparedWith(compared, file))}</p>}
      </div>
      {view === 'summary' ? (
        <Summary id={id} comparison={comparison} column={column} />
      ) : (
        <Everyone id={id} field={column.field} />
      )}
    </Pane>
  )
}
