import { ArrowRight, Equal } from 'lucide-react'
import type { ReactNode } from 'react'
import { campaignWords } from '../../messages/app/campaign.ts'
import { historyWords as words } from '../../messages/app/history.ts'
import { scenarioWords } from '../../messages/app/scenario.ts'
import { figureNames } from '../../messages/terms.ts'
import type { CampaignChange, CampaignRecord } from '../../model/ipc/results.ts'
import { call } from '../core/ipc.ts'
import { useWords } from '../core/words.ts'
import { EmptyState } from '../kit/Feedback.tsx'
import { PagedTable, type PagedColumn } from '../kit/PagedTable.tsx'
import { StatusIcon } from '../kit/Tag.tsx'

interface ComparisonProps {
  /** The earlier, then the later. */
  campaigns: CampaignRecord[]
  search: string
  onOpen(id: string): void
}

/** What differs between two campaigns, read from the earlier to the later. */
export function Comparison({ campaigns, search, onOpen }: ComparisonProps): ReactNode {
  const { t, money } = useWords()
  const [before, after] = campaigns.map(({ id }) => id)
  const sides = [
    ['before', words.earlierAmount],
    ['after', words.laterAmount],
  ] as const
  const shown = (side: CampaignChange['before']): ReactNode =>
    typeof side?.amount === 'number' && money(side.amount, side.currency)
  const statuses = (change: CampaignChange): ReactNode => (
    <span className="status">
      <StatusIcon state={change.before?.status ?? 'idle'} />
      <ArrowRight className="muted" />
      <StatusIcon state={change.after?.status ?? 'idle'} />
    </span>
  )
  const gap = ({ before: from, after: to }: CampaignChange): ReactNode =>
    typeof from?.amount === 'number' &&
    typeof to?.amount === 'number' &&
    from.currency === to.currency &&
    money(to.amount - from.amount, to.currency, true)
  const name = ({ id, field }: CampaignChange): ReactNode => (
    <span title={field ? `${id} · ${t(figureNames[field])}` : id}>
      {id}
      {field && <span className="muted"> · {t(figureNames[field])}</span>}
    </span>
  )
  const columns: PagedColumn<CampaignChange>[] = [
    { id: 'status', header: t(campaignWords.status), width: 86, grow: 0, cell: statuses },
    { id: 'id', header: t(campaignWords.scenario), width: 160, cell: name },
    ...sides.map(([side, header]) => ({
      id: side,
      header: t(header),
      width: 140,
      grow: 0,
      isNumeric: true,
      cell: (change: CampaignChange) => shown(change[side]),
    })),
    { id: 'gap', header: t(scenarioWords.gap), width: 120, grow: 0, isNumeric: true, cell: gap },
  ]
  return (
    <PagedTable
      label={t(words.differences)}
      columns={columns}
      source={{
        key: ['compare', before, after, search],
        follows: 'results',
        load: (range) => call('history.compare', { before, after, search, ...range }),
      }}
      onOpen={({ id }) => onOpen(id)}
      empty={search ? undefined : <EmptyState icon={Equal} title={t(words.same)} />}
    />
  )
}
