import './scenario.css'
import { Play, Square } from 'lucide-react'
import type { ReactNode } from 'react'
import { campaignWords } from '../../messages/app/campaign.ts'
import { scenarioWords as words } from '../../messages/app/scenario.ts'
import { commandNames } from '../../messages/app/shell.ts'
import type { ScenarioView } from '../../model/ipc/results.ts'
import { cancelRun, run, useOverview } from '../campaign/run.ts'
import { ComparePanel } from '../compare/ComparePanel.tsx'
import { useCall } from '../core/queries.ts'
import { replaceRoute } from '../core/router.ts'
import type { ScenarioTab, ScreenProps } from '../core/routes.ts'
import { Currency, useWords } from '../core/words.ts'
import { ScenarioActions } from '../editor/ScenarioActions.tsx'
import { ExportActions } from '../evidence/ExportActions.tsx'
import { Button } from '../kit/Button.tsx'
import { Loaded } from '../kit/Feedback.tsx'
import { Page, Pane } from '../kit/Layout.tsx'
import { Tabs, type Tab } from '../kit/Tabs.tsx'
import { StatusLabel, TypeTag } from '../kit/Tag.tsx'
import { NoteMenu } from '../year-end/NoteMenu.tsx'
import { AnomaliesTab } from './AnomaliesTab.tsx'
import { ChecksTab } from './ChecksTab.tsx'
import { EmployeesTab } from './EmployeesTab.tsx'
import { Figures } from './Figures.tsx'
import { StaleBanner } from './StaleBanner.tsx'

function Body({ route, outcome, isStale, headcount }: ScreenProps<'scenario'> & ScenarioView): ReactNode {
  const { t } = useWords()
  const { figures, anomalyCounts, comparison, status } = outcome
  const tab = (id: ScenarioTab, content: ReactNode, count?: number): Tab<ScenarioTab> => ({
    id,
    label: t(words[id]),
    content,
    count,
  })
  const anomalies = anomalyCounts.reduce((sum, { count }) => sum + count, 0)
  const pickEntity = (entity?: string): void => replaceRoute({ ...route, entity })
  const tabs = [
    tab('checks', <ChecksTab outcome={outcome} />),
    figures &&
      tab(
        'figures',
        <Pane>
          <Figures outcome={outcome} entity={route.entity} onEntity={pickEntity} />
        </Pane>,
      ),
    figures && tab('employees', <EmployeesTab route={route} outcome={outcome} />, headcount),
    status !== 'error' && tab('anomalies', <AnomaliesTab outcome={outcome} />, anomalies),
    comparison && tab('compare', <ComparePanel outcome={outcome} />),
  ]
  return (
    <>
      {isStale && <StaleBanner id={outcome.id} />}
      <Tabs
        label={outcome.id}
        tabs={tabs.filter((each) => !!each)}
        value={route.tab ?? 'checks'}
        onChange={(picked) => replaceRoute({ ...route, tab: picked, line: undefined })}
      />
    </>
  )
}

export default function ScenarioScreen({ route }: ScreenProps<'scenario'>): ReactNode {
  const { t } = useWords()
  const query = useCall('scenario.view', { id: route.id }, { follows: 'results' })
  const isRunning = Boolean(useOverview().data?.run)
  const view = query.isError ? undefined : query.data
  const tags = view && (
    <span className="row scenario-tags">
      <TypeTag type={view.outcome.type} />
      <StatusLabel state={view.isStale ? 'stale' : view.outcome.status} />
    </span>
  )
  const actions = view && (
    <>
      <NoteMenu outcome={view.outcome} />
      <ExportActions outcome={view.outcome} />
      <ScenarioActions outcome={view.outcome} />
      <Button
        variant={isRunning ? 'plain' : 'primary'}
        icon={isRunning ? Square : Play}
        onPress={() => void (isRunning ? cancelRun() : run([route.id]))}
      >
        {t(isRunning ? commandNames.cancel : campaignWords.run)}
      </Button>
    </>
  )
  const trail = [{ label: t(commandNames.campaign), to: { screen: 'campaign' } as const }]
  return (
    <Page title={route.id} trail={trail} tags={tags} actions={actions} layout="bare">
      <Loaded query={query} label={t(words.working)}>
        {(loaded) => (
          <Currency value={loaded.outcome.currency}>
            <Body key={route.id} route={route} {...loaded} />
          </Currency>
        )}
      </Loaded>
    </Page>
  )
}
