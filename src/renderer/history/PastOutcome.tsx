import type { ReactNode } from 'react'
import { campaignWords } from '../../messages/app/campaign.ts'
import { historyWords as words } from '../../messages/app/history.ts'
import { kitWords } from '../../messages/app/kit.ts'
import { figureNames } from '../../messages/terms.ts'
import type { CampaignRecord } from '../../model/ipc/results.ts'
import { unitAt } from '../../model/results/fields.ts'
import { shownFields, valuesOf } from '../../model/results/figures.ts'
import type { Outcome } from '../../model/results/outcome.ts'
import { useCall } from '../core/queries.ts'
import { navigate } from '../core/router.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { Dialog } from '../kit/Dialog.tsx'
import { Failures, Loaded } from '../kit/Feedback.tsx'
import { Table } from '../kit/Table.tsx'
import { StatusLabel, TypeTag } from '../kit/Tag.tsx'

function Kept(outcome: Outcome): ReactNode {
  const { status, type, title, reference, failures, currency } = outcome
  const { t, amount, number } = useWords()
  const totals = shownFields(outcome).map((name) => [name, valuesOf(outcome)!.totals[name]!] as const)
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
              cell: ([name, value]) => (unitAt([name]) === 'count' ? number(value) : amount(value)),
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
