import { Play, SearchX } from 'lucide-react'
import type { ReactNode } from 'react'
import { campaignWords as words, filterNames, runOne } from '../../messages/app/campaign.ts'
import { scenarioFilters, type Overview, type ScenarioQuery, type ScenarioRow } from '../../model/ipc/results.ts'
import { scenarioTypes } from '../../model/corpus/manifest.ts'
import { call } from '../core/ipc.ts'
import { useKept } from '../core/kept.ts'
import { navigate } from '../core/router.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { EmptyState } from '../kit/Feedback.tsx'
import { SearchField } from '../kit/Field.tsx'
import { PagedTable, type PagedColumn } from '../kit/PagedTable.tsx'
import { Segmented, Select } from '../kit/Select.tsx'
import { scenarioColumns } from './columns.tsx'
import { run } from './run.ts'

type View = Omit<ScenarioQuery, 'offset' | 'limit'>

const everything: View = { search: '', filter: 'all' }

export function ScenarioList({ standings, total, warned, run: running }: Overview): ReactNode {
  const wording = useWords()
  const { t, number } = wording
  const [view, setView] = useKept('scenarios', everything)
  const change = (changed: Partial<View>): void => setView({ ...view, ...changed })
  const counts = {
    all: total,
    failing: standings.failed + standings.error,
    stale: standings.stale,
    idle: standings.idle + standings.pending + standings.running,
    warned,
    passed: standings.passed,
  }
  const offered = scenarioFilters.filter((id) => id !== 'warned' || warned > 0 || view.filter === id)
  const runner: PagedColumn<ScenarioRow> = {
    id: 'run',
    header: '',
    width: 40,
    grow: 0,
    cell: ({ id }) =>
      !running && (
        <span className="row-action" title={t(runOne(id))}>
          <Button variant="quiet" icon={Play} aria-label={t(runOne(id))} excludeFromTabOrder onPress={() => void run([id])} />
        </span>
      ),
  }
  return (
    <>
      <div className="row wrap">
        <SearchField label={t(words.search)} value={view.search} onChange={(search) => change({ search })} />
        <Select
          label={t(words.type)}
          isLabelHidden
          options={[{ id: 'any', label: t(words.anyType) }, ...scenarioTypes.map((type) => ({ id: type, label: type }))]}
          value={view.type ?? 'any'}
          onChange={(picked) => change({ type: scenarioTypes.find((type) => type === picked) })}
        />
        <span className="grow" />
        <Segmented
          label={t(words.status)}
          isLabelHidden
          options={offered.map((id) => ({ id, label: t(filterNames[id]), description: number(counts[id]) }))}
          value={view.filter}
          onChange={(filter) => change({ filter })}
        />
      </div>
      <PagedTable
        label={t(words.scenarios)}
        columns={[
          ...scenarioColumns(wording, standings.failed + standings.error > 0).map((column) => ({
            ...column,
            isSortable: column.id !== 'result',
          })),
          runner,
        ]}
        source={{
          key: ['scenarios', view],
          follows: 'results',
          load: (range) => call('campaign.scenarios', { ...view, ...range }),
        }}
        sort={view.sort}
        onSort={(sort) => change({ sort })}
        onOpen={({ id }) => void navigate({ screen: 'scenario', id })}
        empty={
          <EmptyState
            icon={SearchX}
            title={t(words.noMatch)}
            action={<Button onPress={() => setView(everything)}>{t(words.showAll)}</Button>}
          />
        }
      />
    </>
  )
}
