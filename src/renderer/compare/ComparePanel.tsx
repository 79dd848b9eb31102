import { useState, type ReactNode } from 'react'
import { wordPath } from '../../messages/diff.ts'
import { comparedWith, comparisonWords as words, matchNames } from '../../messages/reports/comparison.ts'
import { headings } from '../../messages/terminal.ts'
import { fieldNames, figureNames } from '../../messages/terms.ts'
import {
  unmatchedKinds,
  type ComparedColumn,
  type ComparisonSummary,
  type MatchState,
  type Outcome,
} from '../../model/results/outcome.ts'
import { useKept } from '../core/kept.ts'
import { useWords } from '../core/words.ts'
import { Failures } from '../kit/Feedback.tsx'
import { Pane } from '../kit/Layout.tsx'
import { Segmented, Select } from '../kit/Select.tsx'
import { EmployeeTable, type EmployeeColumn } from '../scenario/EmployeeTable.tsx'
import { Summary } from './Summary.tsx'

type Listed = MatchState | 'all'

interface EveryoneProps {
  id: string
  comparison: ComparisonSummary
  column: ComparedColumn
  listed: Listed
  onList(listed: Listed): void
}

function Everyone({ id, comparison, column: { field, outsideTolerance }, listed, onList }: EveryoneProps): ReactNode {
  const { t, number } = useWords()
  const counts: [MatchState, number][] = [
    ['past', outsideTolerance],
    ...unmatchedKinds.map((kind): [MatchState, number] => [kind, comparison[kind].count]),
  ]
  const options = [
    { id: 'all' as const, label: t(words.anyState) },
    ...counts
      .filter(([state, count]) => count > 0 || state === listed)
      .map(([state, count]) => ({ id: state, label: `${t(matchNames[state])} (${number(count)})` })),
  ]
  const excess = `${field}.excess`
  const having = listed === 'all' ? undefined : listed === 'past' ? { column: excess } : { column: 'state', label: listed }
  const isTheirs = listed === 'onlyTheirs' || listed === 'twice' || listed === 'unreadable'
  const columns: (EmployeeColumn | false)[] = [
    listed === 'all' && {
      id: 'state',
      header: t(words.state),
      kind: 'text',
      width: 150,
      word: (cell) => t(matchNames[cell as MatchState]),
    },
    isTheirs && { id: 'row', header: t(words.row), kind: 'text', word: String },
    !isTheirs && { id: 'entity', header: t(fieldNames.entity), kind: 'text', width: 80 },
    !isTheirs && { id: 'age', header: t(fieldNames.age), kind: 'number', width: 70 },
    !isTheirs && { id: 'service', header: t(figureNames.service), kind: 'number', width: 104 },
    { id: field, header: t(words.ours), kind: 'number' },
    { id: `${field}.theirs`, header: t(words.theirs), kind: 'number' },
    { id: `${field}.gap`, header: t(headings.gap), kind: 'gap' },
    listed === 'past' && { id: excess, header: t(words.excess), kind: 'number' },
  ]
  return (
    <EmployeeTable
      query={{ id, table: 'compared', having }}
      label={t(words.title)}
      filters={<Select<Listed> label={t(words.state)} isLabelHidden options={options} value={listed} onChange={onList} />}
      columns={columns.filter((column) => column !== false)}
    />
  )
}

/** The whole of the Scenario screen’s tab for an outcome that has a `comparison`. */
export function ComparePanel({ outcome: { id, comparison, failures } }: { outcome: Outcome }): ReactNode {
  const { t, language } = useWords()
  const [field, setField] = useState<string | null>(null)
  // Null for the summary.
  const [listed, setListed] = useKept<Listed | null>(`compare ${id}`, null)
  if (!comparison) return null
  const { columns, compared, file } = comparison
  const column = columns.find((one) => one.field === field) ?? columns.find((one) => one.outsideTolerance > 0) ?? columns[0]
  const figures = columns.map((one) => ({ id: one.field, label: wordPath([one.field], language) }))
  const views = (['summary', 'everyone'] as const).map((one) => ({ id: one, label: t(words[one]) }))
  return (
    <Pane layout={listed ? 'fill' : 'scroll'}>
      <div className="stack">
        <div className="row wrap">
          <Segmented label={t(words.figure)} isLabelHidden options={figures} value={column.field} onChange={setField} />
          <span className="grow" />
          <Segmented
            label={t(words.view)}
            isLabelHidden
            options={views}
            value={listed ? 'everyone' : 'summary'}
            onChange={(view) => setListed(view === 'summary' ? null : 'all')}
          />
        </div>
        {!listed && (
          <>
            <p className="muted">{t(comparedWith(compared, file))}</p>
            <Failures failures={failures.filter(({ code }) => code.startsWith('compare_'))} />
          </>
        )}
      </div>
      {listed ? (
        <Everyone id={id} comparison={comparison} column={column} listed={listed} onList={setListed} />
      ) : (
        <Summary id={id} comparison={comparison} column={column} onList={setListed} />
      )}
    </Pane>
  )
}
