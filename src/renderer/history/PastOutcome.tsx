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
import { Currency, useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { Dialog } from '../kit/Dialog.tsx'
import { Failures, Loaded } from '../kit/Feedback.tsx'
import { Section } from '../kit/Layout.tsx'
import { Table } from '../kit/Table.tsx'
import { StatusLabel, TypeTag } from '../kit/Tag.tsx'

function Kept(outcome: Outcome): ReactNode {
  const { status, type, title, reference, failures, currency } = outcome
  const { t, measure } = useWords()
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
              cell: ([name, value]) => measure(value, unitAt([name])),
            },
          ]}
        />
      )}
    </>
  )
}

function InCampaign({ campaign, id }: { campaign: CampaignRecord; id: string }): ReactNode {
  const { t, moment } = useWords()
  const query = useCall('history.outcome', { campaign: campaign.id, id }, { follows: 'nothing' })
  return (
    <Section title={moment(campaign.startedAt, 'seconds')}>
      <Loaded query={query}>
        {(outcome) =>
          outcome ? (
            <Currency value={outcome.currency}>
              <Kept {...outcome} />
            </Currency>
          ) : (
            <p className="muted">{t(words.notRun)}</p>
          )
        }
      </Loaded>
    </Section>
  )
}

/** What the history keeps of one scenario, in one campaign or in two side by side. */
export function PastOutcome({ campaigns, id, onClose }: { campaigns: CampaignRecord[]; id: string; onClose(): void }): ReactNode {
  const { t } = useWords()
  const actions = (
    <>
      <Button onPress={() => void navigate({ screen: 'scenario', id })}>{t(words.openScenario)}</Button>
      <Button onPress={onClose}>{t(kitWords.close)}</Button>
    </>
  )
  return (
    <Dialog isWide title={id} onClose={onClose} actions={actions}>
      <div className={campaigns.length > 1 ? 'columns' : undefined}>
        {campaigns.map((campaign) => (
          <InCampaign key={campaign.id} campaign={campaign} id={id} />
        ))}
      </div>
    </Dialog>
  )
}
