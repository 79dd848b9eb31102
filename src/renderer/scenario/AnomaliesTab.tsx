import { CircleCheck } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { anomalyNames, anomalyRules, wordAnomaly } from '../../messages/anomalies/anomalies.ts'
import { kitWords } from '../../messages/app/kit.ts'
import { scenarioWords as words, showAll } from '../../messages/app/scenario.ts'
import { fieldNames, severityNames } from '../../messages/terms.ts'
import { severities, type Anomaly, type AnomalyCount, type Severity } from '../../model/results/anomaly.ts'
import type { Page, Range } from '../../model/ipc/call.ts'
import type { Outcome } from '../../model/results/outcome.ts'
import { call } from '../core/ipc.ts'
import { navigate } from '../core/router.ts'
import { routeToFile, type Route } from '../core/routes.ts'
import { useWords } from '../core/words.ts'
import { Button, Link } from '../kit/Button.tsx'
import { CopyButton } from '../kit/CopyButton.tsx'
import { Dialog } from '../kit/Dialog.tsx'
import { EmptyState } from '../kit/Feedback.tsx'
import { Pane, Section } from '../kit/Layout.tsx'
import { PagedTable } from '../kit/PagedTable.tsx'
import { Tag, type Tone } from '../kit/Tag.tsx'
import { SettlePayments } from '../year-end/SettlePayments.tsx'

const SHOWN = 5
const tones: Record<Severity, Tone> = { blocking: 'bad', warning: 'warn', acknowledged: 'neutral' }

const routeTo = ({ file, row }: Anomaly): Route | null => (file ? routeToFile(file, row ?? undefined) : null)

function FullList({ id, group: { code, severity }, onClose }: { id: string; group: AnomalyCount; onClose(): void }): ReactNode {
  const { t, language } = useWords()
  const load = (range: Range): Promise<Page<Anomaly>> => call('scenario.anomalies', { id, code, severity, ...range })
  const message = (anomaly: Anomaly): string => wordAnomaly(anomaly, language)
  const actions = (
    <>
      <CopyButton
        headers={[fieldNames.id, words.file, words.row, words.message].map(t)}
        rows={load}
        cells={(anomaly) => [anomaly.employee, anomaly.file, anomaly.row, message(anomaly)]}
      />
      <Button onPress={onClose}>{t(kitWords.close)}</Button>
    </>
  )
  return (
    <Dialog title={t(anomalyNames[code])} isWide onClose={onClose} actions={actions}>
      <div className="stack table-window">
        <PagedTable
          label={t(words.anomalies)}
          source={{ key: ['anomalies', id, code, severity], follows: 'results', load }}
          onOpen={(anomaly) => routeTo(anomaly) && void navigate(routeTo(anomaly)!)}
          columns={[
            { id: 'row', header: t(words.row), width: 80, grow: 0, isNumeric: true, cell: ({ row }) => row },
            {
              id: 'message',
              header: t(words.message),
              cell: (anomaly) => <span title={message(anomaly)}>{message(anomaly)}</span>,
            },
          ]}
        />
      </div>
    </Dialog>
  )
}

function Group({ outcome, group }: { outcome: Outcome; group: AnomalyCount }): ReactNode {
  const { t, language, number } = useWords()
  const [isListed, setListed] = useState(false)
  const { code, severity, count } = group
  const first = outcome.anomalies.filter((anomaly) => anomaly.code === code && anomaly.severity === severity).slice(0, SHOWN)
  // A refusal that a red asked for is no alarm.
  const tone = outcome.status === 'passed' && severity === 'blocking' ? 'accent' : tones[severity]
  const tag = <Tag tone={tone}>{`${t(severityNames[severity])} · ${number(count)}`}</Tag>
  return (
    <Section title={t(anomalyNames[code])} description={t(anomalyRules[code])} actions={tag}>
      <ul className="plain-list anomalies">
        {first.map((anomaly, index) => (
          <li key={index}>
            <span className="grow">{wordAnomaly(anomaly, language)}</span>
            {routeTo(anomaly) && <Link to={routeTo(anomaly)!}>{t(anomaly.row ? words.openRow : words.file)}</Link>}
          </li>
        ))}
      </ul>
      {count > first.length && (
        <div>
          <Button onPress={() => setListed(true)}>{t(showAll(count))}</Button>
        </div>
      )}
      {code === 'payment_outside_plan' && <SettlePayments outcome={outcome} />}
      {isListed && <FullList id={outcome.id} group={group} onClose={() => setListed(false)} />}
    </Section>
  )
}

export function AnomaliesTab({ outcome }: { outcome: Outcome }): ReactNode {
  const { t } = useWords()
  const groups = outcome.anomalyCounts.toSorted((a, b) => severities.indexOf(a.severity) - severities.indexOf(b.severity))
  return (
    <Pane>
      {groups.length === 0 && (
        <EmptyState icon={CircleCheck} title={t(words.noAnomaly)}>
          {t(words.noAnomalyHelp)}
        </EmptyState>
      )}
      {groups.map((group) => (
        <Group key={`${group.code} ${group.severity}`} outcome={outcome} group={group} />
      ))}
    </Pane>
  )
}
