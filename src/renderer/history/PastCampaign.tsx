import { Lock, Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { campaignWords, reusedCount } from '../../messages/app/campaign.ts'
import { deleteTitle, historyWords as words, scopeNames, unfinishedNames } from '../../messages/app/history.ts'
import { partialCampaign, verdictNames, wordCounts } from '../../messages/campaign.ts'
import type { CampaignRecord } from '../../model/ipc/results.ts'
import { scenarioColumns } from '../campaign/columns.tsx'
import { useAction } from '../core/action.ts'
import { call } from '../core/ipc.ts'
import { confirm } from '../core/question.ts'
import { replaceRoute } from '../core/router.ts'
import { useWords } from '../core/words.ts'
import { SearchField } from '../kit/Field.tsx'
import { Pane } from '../kit/Layout.tsx'
import { Menu } from '../kit/Menu.tsx'
import { PagedTable } from '../kit/PagedTable.tsx'
import { Select } from '../kit/Select.tsx'
import { StatusLabel, Tag } from '../kit/Tag.tsx'
import { Comparison } from './Comparison.tsx'
import { PastOutcome } from './PastOutcome.tsx'

interface PastCampaignProps {
  campaign: CampaignRecord
  all: CampaignRecord[]
  /** Those that it may be compared with. */
  listed: CampaignRecord[]
  against?: string
}

const titles = { ...verdictNames, ...unfinishedNames }
const isDeletable = ({ exported, status }: CampaignRecord): boolean => !exported && status !== 'running'

function Deletion({ campaign, all }: Pick<PastCampaignProps, 'campaign' | 'all'>): ReactNode {
  const { t } = useWords()
  const older = all.slice(all.indexOf(campaign) + 1).filter(isDeletable)
  const { run } = useAction(async (_, doomed: CampaignRecord[]) => {
    const question = { title: deleteTitle(doomed.length), detail: words.deleteHelp, accept: words.delete, isDestructive: true }
    if (await confirm(question)) await call('history.delete', { campaigns: doomed.map(({ id }) => id) })
  })
  return (
    <Menu
      entries={[
        { label: t(words.deleteOne), icon: Trash2, isDisabled: !isDeletable(campaign), onAction: () => run([campaign]) },
        { label: t(words.deleteOlder), icon: Trash2, isDisabled: older.length === 0, onAction: () => run(older) },
      ]}
    />
  )
}

export function PastCampaign({ campaign, all, listed, against }: PastCampaignProps): ReactNode {
  const wording = useWords()
  const { t, language, moment } = wording
  const [search, setSearch] = useState('')
  const [opened, setOpened] = useState<string | null>(null)
  const { id, status, scope, startedAt, counts, reused, exported } = campaign
  const others = listed.filter((each) => each !== campaign)
  const other = others.find((each) => each.id === against)
  const shown = all.filter((each) => each === campaign || each === other).toReversed()
  const options = others.map((each) => ({
    id: each.id,
    label: moment(each.startedAt, 'seconds'),
    description: `${t(titles[each.status])} · ${t(scopeNames[each.scope])}`,
  }))
  return (
    <Pane layout="fill">
      <div className="row">
        <div className="grow">
          <h2>
            <StatusLabel state={status}>{t(titles[status])}</StatusLabel>
          </h2>
          <p className="muted small">
            {[moment(startedAt), wordCounts(counts, language), reused > 0 && t(reusedCount(reused))].filter(Boolean).join(' · ')}
          </p>
          {(scope === 'failed' || scope === 'selection') && <p className="muted small">{t(partialCampaign)}</p>}
        </div>
        {exported && <Tag icon={Lock}>{t(words.exported)}</Tag>}
        <Deletion campaign={campaign} all={all} />
      </div>
      <div className="row">
        <SearchField label={t(campaignWords.search)} value={search} onChange={setSearch} />
        <span className="grow numeric muted truncate">{other && t(words.comparedWith)}</span>
        <Select
          label={t(words.compareWith)}
          isLabelHidden
          isDisabled={others.length === 0}
          placeholder={t(words.compareHint)}
          options={other ? [{ id: 'none', label: t(words.noComparison) }, ...options] : options}
          value={other?.id ?? null}
          onChange={(picked) => replaceRoute({ screen: 'history', campaign: id, against: picked })}
        />
      </div>
      {other ? (
        <Comparison campaigns={shown} search={search} onOpen={setOpened} />
      ) : (
        <PagedTable
          label={t(campaignWords.scenarios)}
          columns={scenarioColumns(wording, counts.failed + counts.error > 0)}
          source={{
            key: ['past', id, search],
            follows: 'results',
            load: (range) => call('history.scenarios', { campaign: id, search, ...range }),
          }}
          onOpen={(row) => setOpened(row.id)}
          empty={search ? undefined : <p className="empty muted">{t(words.noResult)}</p>}
        />
      )}
      {opened !== null && <PastOutcome campaigns={shown} id={opened} onClose={() => setOpened(null)} />}
    </Pane>
  )
}
