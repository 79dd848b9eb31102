import { History, Lock } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { historyWords as words, scopeNames } from '../../messages/app/history.ts'
import { commandNames } from '../../messages/app/shell.ts'
import type { CampaignRecord } from '../../model/ipc/results.ts'
import { NewScenario } from '../campaign/CampaignScreen.tsx'
import { run, useOverview } from '../campaign/run.ts'
import { useCall } from '../core/queries.ts'
import { replaceRoute } from '../core/router.ts'
import type { ScreenProps } from '../core/routes.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { EmptyState, Loaded } from '../kit/Feedback.tsx'
import { Page, Split } from '../kit/Layout.tsx'
import { SideList, type SideItem } from '../kit/SideList.tsx'
import { Tabs } from '../kit/Tabs.tsx'
import { StatusIcon } from '../kit/Tag.tsx'
import { PastCampaign } from './PastCampaign.tsx'
import { Signatures } from './Signatures.tsx'

const LISTED_AT_ONCE = 100

function Campaigns({ route, campaigns }: ScreenProps<'history'> & { campaigns: CampaignRecord[] }): ReactNode {
  const { t, locale, number } = useWords()
  const [most, setMost] = useState(LISTED_AT_ONCE)
  const isEmpty = useOverview().data?.total === 0
  const picked = campaigns.find(({ id }) => id === route.campaign) ?? campaigns.at(0)
  if (!picked) {
    return (
      <EmptyState
        icon={History}
        title={t(words.none)}
        action={isEmpty ? <NewScenario isMain /> : <Button onPress={() => void run('all')}>{t(commandNames.runAll)}</Button>}
      >
        {t(words.noneHelp)}
      </EmptyState>
    )
  }
  const listed = campaigns.slice(0, most)

  const days = new Map<string, SideItem[]>()
  for (const { id, startedAt, status, scope, counts, planned, exported } of listed) {
    const day = new Date(startedAt).toLocaleDateString(locale, { dateStyle: 'long' })
    const item = {
      id,
      label: new Date(startedAt).toLocaleTimeString(locale),
      description: `${t(scopeNames[scope])} · ${number(counts.passed)}/${number(planned)}`,
      before: <StatusIcon state={status} />,
      after: exported && <Lock className="muted" role="img" aria-label={t(words.exported)} />,
    }
    days.set(day, [...(days.get(day) ?? []), item])
  }
  const side = (
    <>
      <SideList
        folds
        label={t(words.campaigns)}
        groups={[...days].map(([title, items]) => ({ title, items }))}
        value={picked.id}
        onChange={(campaign) => replaceRoute({ screen: 'history', campaign })}
      />
      {campaigns.length > most && (
        <Button variant="quiet" onPress={() => setMost(most + LISTED_AT_ONCE)}>
          {t(words.older)}
        </Button>
      )}
    </>
  )
  return (
    <Split side={side}>
      <PastCampaign key={picked.id} campaign={picked} all={campaigns} listed={listed} against={route.against} />
    </Split>
  )
}

export default function HistoryScreen({ route }: ScreenProps<'history'>): ReactNode {
  const { t } = useWords()
  const query = useCall('history.campaigns', undefined, { follows: 'results' })
  const campaigns = <Loaded query={query}>{(loaded) => <Campaigns route={route} campaigns={loaded} />}</Loaded>
  return (
    <Page title={t(commandNames.history)} layout="bare">
      <Tabs
        label={t(commandNames.history)}
        value={route.tab ?? 'campaigns'}
        onChange={(tab) => replaceRoute({ ...route, tab })}
        tabs={[
          { id: 'campaigns', label: t(words.campaigns), count: query.data?.length, content: campaigns },
          { id: 'signatures', label: t(words.signatures), content: <Signatures /> },
        ]}
      />
    </Page>
  )
}
