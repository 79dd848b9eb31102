import { ScanSearch } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { wordPath } from '../../messages/diff.ts'
import { gapWords } from '../../messages/explain/gap.ts'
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
import { useAction } from '../core/action.ts'
import { call } from '../core/ipc.ts'
import { useKept } from '../core/kept.ts'
import { useCall } from '../core/queries.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { Failures } from '../kit/Feedback.tsx'
import { Pane } from '../kit/Layout.tsx'
import { Segmented, Select, type Option } from '../kit/Select.tsx'
import { EmployeeTable, type EmployeeColumn } from '../scenario/EmployeeTable.tsx'
import { Explained, Searching } from './Explained.tsx'
import { Summary } from './Summary.tsx'

type Listed = MatchState | 'all'
type View = 'summary' | 'explanation' | Listed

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
export function ComparePanel({ outcome: { id, comparison, failures, pipeline } }: { outcome: Outcome }): ReactNode {
  const { t, language } = useWords()
  const [field, setField] = useState<string | null>(null)
  const [wanted, setView] = useKept<View>(`compare ${id}`, 'summary')
  const { data: gap, refetch } = useCall('gap.view', { id }, { follows: 'results' })
  const explaining = useAction(async (options) => {
    setView('explanation')
    await call('gap.explain', { id }, options)
    await refetch()
  })
  if (!comparison) return null
  const { columns, compared, file } = comparison
  const column = columns.find((one) => one.field === field) ?? columns.find((one) => one.outsideTolerance > 0) ?? columns[0]
  const figures = columns.map((one) => ({ id: one.field, label: wordPath([one.field], language) }))
  const hasExplanation = Boolean(gap) || explaining.isPending
  const view = wanted === 'explanation' && !hasExplanation ? 'summary' : wanted
  const listed = view === 'summary' || view === 'explanation' ? null : view
  const views: Option<View>[] = [
    { id: 'summary', label: t(words.summary) },
    ...(hasExplanation ? [{ id: 'explanation' as const, label: t(gapWords.explanation) }] : []),
    { id: 'all', label: t(words.everyone) },
  ]
  return (
    <Pane layout={listed ? 'fill' : 'scroll'}>
      <div className="stack">
        <div className="row wrap">
          <Segmented label={t(words.figure)} isLabelHidden options={figures} value={column.field} onChange={setField} />
          <span className="grow" />
          <Segmented label={t(words.view)} isLabelHidden options={views} value={listed ? 'all' : view} onChange={setView} />
          {!hasExplanation && pipeline === 'dbo' && compared > 0 && (
            <Button icon={ScanSearch} onPress={() => void explaining.run()}>
              {t(gapWords.explain)}
            </Button>
          )}
        </div>
        {view === 'summary' && (
          <>
            <p className="muted">{t(comparedWith(compared, file))}</p>
            <Failures failures={failures.filter(({ code }) => code.startsWith('compare_'))} />
          </>
        )}
      </div>
      {view === 'summary' && <Summary id={id} comparison={comparison} column={column} onList={setView} />}
      {view === 'explanation' &&
        (gap ? (
          <Explained gap={gap} field={column.field in gap.explanation.columns ? column.field : gap.explanation.field} />
        ) : (
          <Searching action={explaining} />
        ))}
      {listed && <Everyone id={id} comparison={comparison} column={column} listed={listed} onList={setView} />}
    </Pane>
  )
}
