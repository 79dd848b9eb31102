import './campaign.css'
import { ListChecks, Play, Plus, Square, Table2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { campaignWords as words } from '../../messages/app/campaign.ts'
import { commandNames } from '../../messages/app/shell.ts'
import type { Overview } from '../../model/ipc/results.ts'
import { navigate } from '../core/router.ts'
import { useReadOnly } from '../core/session.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { EmptyState, Loaded } from '../kit/Feedback.tsx'
import { Page } from '../kit/Layout.tsx'
import { Orphans } from '../review/Orphans.tsx'
import { cancelRun, run, useOverview } from './run.ts'
import { ScenarioList } from './ScenarioList.tsx'
import { Verdict } from './Verdict.tsx'

export function NewScenario({ isMain }: { isMain?: boolean }): ReactNode {
  const { t } = useWords()
  const isDisabled = useReadOnly() !== null
  return (
    <Button
      variant={isMain ? 'primary' : 'quiet'}
      icon={Plus}
      isDisabled={isDisabled}
      onPress={() => void navigate({ screen: 'editor' })}
    >
      {t(commandNames.newScenario)}
    </Button>
  )
}

function Actions({ run: running, standings, total, failures }: Overview): ReactNode {
  const { t } = useWords()
  const outdated = standings.stale + standings.idle
  const isBlocked = failures.length > 0
  return (
    <>
      <NewScenario />
      {!running && standings.failed + standings.error > 0 && (
        <Button isDisabled={isBlocked} onPress={() => void run('failed')}>
          {t(commandNames.runFailed)}
        </Button>
      )}
      {!running && outdated > 0 && standings.idle < total && (
        <Button isDisabled={isBlocked} onPress={() => void run('changed')}>
          {t(commandNames.runChanged)}
        </Button>
      )}
      {/* One button for both, so that the focus stays on it. */}
      <Button
        variant={running ? 'plain' : 'primary'}
        icon={running ? Square : Play}
        isDisabled={isBlocked}
        onPress={() => void (running ? cancelRun() : run('all'))}
      >
        {t(running ? commandNames.cancel : commandNames.runAll)}
      </Button>
    </>
  )
}

function NoScenario(): ReactNode {
  const { t } = useWords()
  const steps = (
    <>
      <Button icon={Table2} onPress={() => void navigate({ screen: 'datasets' })}>
        {t(words.importCensus)}
      </Button>
      <NewScenario isMain />
    </>
  )
  return (
    <EmptyState icon={ListChecks} title={t(words.empty)} action={steps}>
      {t(words.emptyHelp)}
    </EmptyState>
  )
}

export function CampaignScreen(): ReactNode {
  const { t } = useWords()
  const query = useOverview()
  return (
    <Page
      title={t(commandNames.campaign)}
      layout="fill"
      actions={query.data && query.data.total > 0 && <Actions {...query.data} />}
    >
      <Loaded query={query}>
        {(overview) =>
          overview.total === 0 ? (
            <NoScenario />
          ) : (
            <>
              <Verdict {...overview} />
              <Orphans />
              <ScenarioList {...overview} />
            </>
          )
        }
      </Loaded>
    </Page>
  )
}
