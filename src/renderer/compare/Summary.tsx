import type { ReactNode } from 'react'
import * as Aria from 'react-aria-components'
import { bandName, comparisonWords as words, lineNames, matchNames } from '../../messages/reports/comparison.ts'
import { headings } from '../../messages/terminal.ts'
import { fieldNames } from '../../messages/terms.ts'
import type { GapGroup } from '../../model/results/diff.ts'
import type { BothSides, ComparedColumn, ComparisonSummary, MatchState } from '../../model/results/outcome.ts'
import { reconciliationOf, type Reconciliation } from '../../model/results/reconciliation.ts'
import type { Text } from '../../model/text.ts'
import { useWords, type Words } from '../core/words.ts'
import { Link } from '../kit/Button.tsx'
import { Chart } from '../kit/Chart.tsx'
import { Section, Stats } from '../kit/Layout.tsx'
import { Table, type Column } from '../kit/Table.tsx'
import { StatusLabel } from '../kit/Tag.tsx'

interface SummaryProps {
  id: string
  comparison: ComparisonSummary
  column: ComparedColumn
  /** Opens the list of all who stand so. */
  onList(state: MatchState): void
}

export function GapChart({ title, groups }: { title: Text; groups: GapGroup[] }): ReactNode {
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

const amountColumns = ({ t, amount, signed }: Words): Column<BothSides>[] => [
  { id: 'ours', header: t(words.ours), isNumeric: true, cell: ({ ours }) => amount(ours) },
  { id: 'theirs', header: t(words.theirs), isNumeric: true, cell: ({ theirs }) => amount(theirs) },
  { id: 'gap', header: t(headings.gap), isNumeric: true, cell: ({ ours, theirs }) => signed(theirs - ours) },
]

function Unmatched({ lines, total, onList }: Reconciliation & Pick<SummaryProps, 'onList'>): ReactNode {
  const wording = useWords()
  const { t, number } = wording
  type Line = (typeof lines)[number] | typeof total
  const name = ({ kind }: Line): ReactNode =>
    kind === 'matched' || kind === 'total' ? (
      t(lineNames[kind])
    ) : (
      <Aria.Link className="link" onPress={() => onList(kind)}>
        {t(lineNames[kind])}
      </Aria.Link>
    )
  return (
    <Table<Line>
      label={t(words.title)}
      rows={lines}
      total={total}
      emphasis={({ kind }) => (kind === 'matched' ? undefined : 'bad')}
      columns={[
        { id: 'kind', header: t(words.state), cell: name },
        { id: 'count', header: t(words.rows), isNumeric: true, cell: ({ count }) => number(count) },
        ...amountColumns(wording),
      ]}
    />
  )
}

export function Summary({ id, comparison, column, onList }: SummaryProps): ReactNode {
  const wording = useWords()
  const { t, amount, signed, number } = wording
  const { lines, total } = reconciliationOf(comparison, column)
  const isWhole = lines.length === 1
  const list = column.outsideTolerance > 0 && (
    <Aria.Link className="link" onPress={() => onList('past')}>
      {t(words.list)}
    </Aria.Link>
  )
  return (
    <>
      <Stats
        stats={[
          { label: t(words.ours), value: amount(total.ours) },
          { label: t(words.theirs), value: amount(total.theirs) },
          { label: t(words.net), value: signed(total.theirs - total.ours) },
          { label: t(words.gross), value: amount(column.grossGap), note: !isWhole && t(words.ofMatched) },
          { label: t(words.outside), value: `${number(column.outsideTolerance)} / ${number(comparison.compared)}`, note: list },
        ]}
      />
      {!isWhole && <Unmatched lines={lines} total={total} onList={onList} />}
      <div className="columns">
        <GapChart title={words.byAge} groups={column.byAge} />
        <GapChart title={words.byService} groups={column.byService} />
      </div>
      {column.largest.length > 0 && (
        <Section title={t(words.largest)} description={t(words.meaning)}>
          <Table<ComparedColumn['largest'][number]>
            label={t(words.largest)}
            rows={column.largest}
            emphasis={({ isPast }) => (isPast ? 'bad' : undefined)}
            columns={[
              {
                id: 'id',
                header: t(fieldNames.id),
                cell: ({ employee }) => <Link to={{ screen: 'trace', id, employee }}>{employee}</Link>,
              },
              {
                id: 'state',
                header: t(words.state),
                cell: ({ isPast }) => (
                  <StatusLabel state={isPast ? 'failed' : 'passed'}>{t(matchNames[isPast ? 'past' : 'within'])}</StatusLabel>
                ),
              },
              ...amountColumns(wording),
            ]}
          />
        </Section>
      )}
    </>
  )
}
