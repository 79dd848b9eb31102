import { useState, type ReactNode } from 'react'
import { datasetWords } from '../../messages/app/datasets.ts'
import { childOf, mapOf, sameRaw, type RawMap } from '../../model/corpus/raw.ts'
import { adjustmentKeys } from '../../model/datasets/adjusting.ts'
import { useAction } from '../core/action.ts'
import { call } from '../core/ipc.ts'
import { useWords } from '../core/words.ts'
import type { Draft } from '../forms/draft.ts'
import { DraftTabs } from '../forms/DraftTabs.tsx'
import { Slot, type Held } from '../forms/slot.ts'
import { Loaded, Spinner } from '../kit/Feedback.tsx'
import type { Tab } from '../kit/Tabs.tsx'
import { Adjustments } from './Adjustments.tsx'
import { Checks } from './Checks.tsx'
import { Overview } from './Overview.tsx'
import { Reading } from './Reading.tsx'
import { RowDialog } from './RowDialog.tsx'
import { Rows } from './Rows.tsx'
import type { Study } from './study.ts'

/** The settings, in which corrections and exclusions follow their rows when ids are read from other columns. */
function useFollowing(root: Slot, { of }: Study): Slot {
  const renaming = useAction(async (_, next: RawMap) => root.set({ ...next, ...(await call('dataset.renamed', { of, next })) }))
  const idsIn = (settings: Held): Held => childOf(childOf(settings, 'columns'), 'id')
  const isAdjusted = adjustmentKeys.some((key) => root.at(key).isSet)
  const update: Slot['update'] = (change) =>
    isAdjusted && !sameRaw(idsIn(change(root.value)), idsIn(root.value))
      ? void renaming.run(mapOf(change(root.value)))
      : root.update(change)
  return new Slot({ ...root, update, isLocked: root.isLocked || renaming.isPending })
}

interface DatasetTabsProps {
  draft: Draft
  study: Study
  row?: number
  /** For a file that is in the corpus. */
  uses?: Tab<string>
}

export function DatasetTabs({ draft, study, row, uses }: DatasetTabsProps): ReactNode {
  const { t } = useWords()
  const [tab, setTab] = useState(row === undefined ? (uses ? 'overview' : 'form') : 'rows')
  const [mended, setMended] = useState<number>()
  const root = useFollowing(draft.root, study)
  const { query, of } = study
  if (query.isPending) return <Spinner label={t(datasetWords.reading)} />

  const survey = study.kind === 'comparison' ? undefined : query.data
  const summary = survey?.summary
  const mend = root.isLocked || survey?.isKept ? undefined : setMended
  const adjusted = root.at('corrections').list.length + root.at('exclude').list.length
  const raised = summary?.anomalyCounts
    .filter(({ severity }) => severity !== 'acknowledged')
    .reduce((sum, { count }) => sum + count, 0)
  const hasRows = survey !== undefined && survey.fields.length > 0
  const others: (Tab<string> | false | null | undefined)[] = [
    summary && {
      id: 'overview',
      label: t(datasetWords.overviewTab),
      content: <Overview summary={summary} study={study} onChecks={() => setTab('checks')} />,
    },
    summary && {
      id: 'checks',
      label: t(datasetWords.checksTab),
      count: raised || undefined,
      content: <Checks summary={summary} study={study} onMend={mend} />,
    },
    hasRows && {
      id: 'rows',
      label: t(datasetWords.rowsTab),
      content: <Rows of={of} survey={survey} row={row} onMend={mend} />,
    },
    (hasRows || adjusted > 0) &&
      !survey?.isKept && {
        id: 'adjustments',
        label: t(datasetWords.adjustmentsTab),
        count: adjusted || undefined,
        content: <Adjustments settings={root} />,
      },
    uses,
  ]
  return (
    <div className="pane bare" aria-busy={query.isPlaceholderData} data-dataset>
      <DraftTabs
        draft={draft}
        formLabel={t(datasetWords.readingTab)}
        hasText={!query.data?.isKept}
        picked={[tab, setTab]}
        others={others.filter((each) => !!each)}
      >
        <Loaded query={query}>{(found) => <Reading survey={found} study={study} settings={root} />}</Loaded>
      </DraftTabs>
      {mended !== undefined && survey && (
        <RowDialog of={of} row={mended} fields={survey.fields} settings={root} onClose={() => setMended(undefined)} />
      )}
    </div>
  )
}
