import { BookMarked, ListChecks, Pencil, Play } from 'lucide-react'
import { useEffect, useEffectEvent, type ReactNode } from 'react'
import { coverageScreenWords as words } from '../../messages/app/coverage.ts'
import { commandNames } from '../../messages/app/shell.ts'
import { emptyCorpus } from '../../messages/campaign.ts'
import { coverageVerdict, coverageWords, unknownRequirement } from '../../messages/reports/coverage.ts'
import { isGap, type Coverage } from '../../model/results/coverage.ts'
import { run, useOverview } from '../campaign/run.ts'
import { useAction } from '../core/action.ts'
import { call } from '../core/ipc.ts'
import { useKept } from '../core/kept.ts'
import { useCall } from '../core/queries.ts'
import { navigate } from '../core/router.ts'
import type { ScreenProps } from '../core/routes.ts'
import { useReadOnly } from '../core/session.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { Banner, EmptyState, Failures, Loaded } from '../kit/Feedback.tsx'
import { Page, Pane } from '../kit/Layout.tsx'
import { Tabs, type Tab } from '../kit/Tabs.tsx'
import { Matrix } from './Matrix.tsx'
import { StrengthTab } from './StrengthTab.tsx'

type TabId = 'requirements' | 'references' | 'strength'

const MOST_UNKNOWN = 10

const editRequirements = (): void => void navigate({ screen: 'assumptions', file: 'requirements.yaml' })

function Standing({ coverage }: { coverage: Coverage }): ReactNode {
  const { t } = useWords()
  const overview = useOverview().data
  if (!overview) return null
  const { requirements, references, unknown, failures, complete } = coverage
  const { total, standings } = overview
  const failing = standings.failed + standings.error
  const isPending = standings.passed + failing < total
  const hasGap = failing + unknown.length + failures.length > 0 || [...requirements, ...references].some(isGap)
  const action = isPending && (
    <Button icon={Play} isPending={overview.run !== null} onPress={() => void run('changed')}>
      {t(standings.idle === total ? commandNames.runAll : commandNames.runChanged)}
    </Button>
  )
  const title = total === 0 ? emptyCorpus : isPending && !hasGap ? words.pending : coverageVerdict(coverage)
  return (
    <Banner tone={complete ? 'good' : hasGap ? 'bad' : 'neutral'} title={t(title)} action={action}>
      {failing > 0 && <span>{t(words.failing)}</span>}
      {unknown.slice(0, MOST_UNKNOWN).map((one) => (
        <span key={one.id}>{t(unknownRequirement(one))}</span>
      ))}
    </Banner>
  )
}

function Requirements({ coverage }: { coverage: Coverage }): ReactNode {
  const { t } = useWords()
  const { requirements, failures } = coverage
  const action = useReadOnly() === null && (
    <Button variant="primary" onPress={editRequirements}>
      {t(words.list)}
    </Button>
  )
  if (failures.length > 0) return <Failures failures={failures} />
  if (requirements.length > 0) return <Matrix subject={coverageWords.requirement} items={requirements} />
  return (
    <EmptyState icon={ListChecks} title={t(words.noRequirement)} action={action}>
      {t(coverageWords.noRequirements)}
    </EmptyState>
  )
}

function References({ coverage: { references } }: { coverage: Coverage }): ReactNode {
  const { t } = useWords()
  if (references.length > 0) return <Matrix subject={coverageWords.reference} items={references} />
  return (
    <EmptyState icon={BookMarked} title={t(words.noReference)}>
      {t(words.noReferenceHelp)}
    </EmptyState>
  )
}

export default function CoverageScreen(_props: ScreenProps<'coverage'>): ReactNode {
  const { t } = useWords()
  const query = useCall('coverage.view', undefined, { follows: 'results' })
  const [tab, setTab] = useKept<TabId>('coverage tab', 'requirements')
  const measuring = useAction((options) => call('strength.measure', undefined, options))
  // Nothing could cancel a trial once its screen is gone.
  const cancel = useEffectEvent(measuring.cancel)
  useEffect(() => () => cancel(), [])

  const tabsOf = (coverage: Coverage): Tab<TabId>[] => [
    ...(['requirements', 'references'] as const).map((id) => ({
      id,
      label: t(coverageWords[id]),
      count: coverage[id].length,
      content: (
        <Pane>
          {(coverage[id].length > 0 || coverage.unknown.length > 0) && <Standing coverage={coverage} />}
          {id === 'requirements' ? <Requirements coverage={coverage} /> : <References coverage={coverage} />}
        </Pane>
      ),
    })),
    {
      id: 'strength',
      label: t(words.strength),
      content: (
        <Pane>
          <StrengthTab measuring={measuring} />
        </Pane>
      ),
    },
  ]
  const actions = (
    <Button variant="quiet" icon={Pencil} isDisabled={useReadOnly() !== null} onPress={editRequirements}>
      {t(words.edit)}
    </Button>
  )
  return (
    <Page title={t(commandNames.coverage)} layout="bare" actions={actions}>
      <Loaded query={query}>
        {(coverage) => <Tabs label={t(commandNames.coverage)} tabs={tabsOf(coverage)} value={tab} onChange={setTab} />}
      </Loaded>
    </Page>
  )
}
