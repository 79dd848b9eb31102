import type { ReactNode } from 'react'
import { campaignWords } from '../../messages/app/campaign.ts'
import { historyWords as words } from '../../messages/app/history.ts'
import { kitWords } from '../../messages/app/kit.ts'
import { figureNames } from '../../messages/terms.ts'
import type { CampaignRecord } from '../../model/ipc/results.ts'
import type { Outcome } from '../../model/results/outcome.ts'
import { useCall } from '../core/queries.ts'
import { navigate } from '../core/router.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { Dialog } from '../kit/Dialog.tsx'
import { Failures, Loaded } from '../kit/Feedback.tsx'
import { Table } from '../kit/Table.tsx'
import { StatusLabel, TypeTag } from '../kit/Tag.tsx'

function Kept({ status, type, title, reference, failures, figures, currency }: Outcome): ReactNode {
  const { t, amount, number } = useWords()
  const totals = figures && 'totals' in figures ? (Object.entries(figures.totals) as [keyof typeof figureNames, number][]) : []
  return (
    <>
      <div className="row">
        <StatusLabel state={status} />
        <TypeTag type={type} />
        <span className="muted grow">{[title, ...reference].filter(Boolean).join(' · ')}</span>
      </div>
      <Failures failures={failures} />
      {totals.length > 0 && (
        <Table
          label={t(campaignWords.result)}
          rows={totals}
          columns={[
            { id: 'name', header: t(campaignWords.result), cell: ([name]) => t(figureNames[name]) },
            {
              id: 'value',
              header: [t(kitWords.total), currency].filter(Boolean).join(' · '),
              isNumeric: true,
              cell: ([name, value]) => (name === 'headcount' ? number(value) : amount(value)),
            },
          ]}
        />
      )}
    </>
  )
}

/** What the history keeps of one scenario. */
export function PastOutcome({ campaign, id, onClose }: { campaign: CampaignRecord; id: string; onClose(): void }): ReactNode {
  const { t, moment } = useWords()
  const query = useCall('history.outcome', { campaign: campaign.id, id }, { follows: 'nothing' })
  const actions = (
    <>
      <Button onPress={() => void navigate({ screen: 'scenario', id })}>{t(words.openScenario)}</Button>
      <Button onPress={onClose}>{t(kitWords.close)}</Button>
    </>
  )
  return (
    <Dialog isWide title={`${id} · ${moment(campaign.startedAt)}`} onClose={onClose} actions={actions}>
      <Loaded query={query}>{(outcome) => outcome && <Kept {...outcome} />}</Loaded>
    </Dialog>
  )
}
