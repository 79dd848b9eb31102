import { Equal } from 'lucide-react'
import type { ReactNode } from 'react'
import { campaignWords } from '../../messages/app/campaign.ts'
import { historyWords as words } from '../../messages/app/history.ts'
import { scenarioWords } from '../../messages/app/scenario.ts'
import type { CampaignChange, CampaignRecord } from '../../model/ipc/results.ts'
import { call } from '../core/ipc.ts'
import { useWords } from '../core/words.ts'
import { EmptyState } from '../kit/Feedback.tsx'
import { PagedTable, type PagedColumn } from '../kit/PagedTable.tsx'
import { StatusLabel } from '../kit/Tag.tsx'

interface ComparisonProps {
  /** The earlier, then the later. */
  campaigns: CampaignRecord[]
  search: string
  onOpen(id: string): void
}

/** What differs between two campaigns, read from the earlier to the later. */
export function Comparison({ campaigns, search, onOpen }: ComparisonProps): ReactNode {
  const { t, amount, signed } = useWords()
  const [before, after] = campaigns.map(({ id }) => id)
  const sides = [
    ['before', words.earlier, words.earlierAmount],
    ['after', words.later, words.laterAmount],
  ] as const
  const figure = (side: CampaignChange['before']): number => side?.amount ?? NaN
  const shown = (value: number, format: typeof amount): ReactNode => !Number.isNaN(value) && format(value)
  const columns: PagedColumn<CampaignChange>[] = [
    { id: 'id', header: t(campaignWords.scenario), width: 130, grow: 3, cell: ({ id }) => <span title={id}>{id}</span> },
    ...sides.map(([side, header]) => ({
      id: side,
      header: t(header),
      width: 100,
      grow: 0,
      cell: (change: CampaignChange) => <StatusLabel state={change[side]?.status ?? 'idle'} />,
    })),
    ...sides.map(([side, , header]) => ({
      id: `${side} amount`,
      header: t(header),
      width: 140,
      isNumeric: true,
      cell: (change: CampaignChange) => shown(figure(change[side]), amount),
    })),
    {
      id: 'gap',
      header: t(scenarioWords.gap),
      width: 130,
      isNumeric: true,
      cell: (change) => shown(figure(change.after) - figure(change.before), signed),
    },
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
