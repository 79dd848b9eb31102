import './trace.css'
import { UserX } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { scenarioWords } from '../../messages/app/scenario.ts'
import { commandNames } from '../../messages/app/shell.ts'
import { traceWords as words, valuedAt } from '../../messages/app/trace.ts'
import { factorNames } from '../../messages/keys/trace.ts'
import { amountsIn, fieldNames, pipelineNames } from '../../messages/terms.ts'
import type { EmployeeView } from '../../model/ipc/results.ts'
import { hasFigures, periodsOf, valuesOf } from '../../model/results/figures.ts'
import type { WaterfallTotals } from '../../model/results/result.ts'
import type { CareerEvent } from '../../model/results/table.ts'
import { useCall } from '../core/queries.ts'
import { navigate } from '../core/router.ts'
import type { ScreenProps } from '../core/routes.ts'
import { Currency, useWords } from '../core/words.ts'
import { ExportActions } from '../evidence/ExportActions.tsx'
import { Button } from '../kit/Button.tsx'
import { EmptyState, Failures, FileLink, Loaded } from '../kit/Feedback.tsx'
import { Page, Section } from '../kit/Layout.tsx'
import { Segmented } from '../kit/Select.tsx'
import { StaleBanner } from '../scenario/StaleBanner.tsx'
import { WaterfallChart } from '../scenario/WaterfallChart.tsx'
import { Projection } from './Projection.tsx'
import { Timeline } from './Timeline.tsx'

function Body({ outcome, isStale, cells, traces }: EmployeeView): ReactNode {
  const { t, day } = useWords()
  const [date, setDate] = useState<string>()
  const { id, figures, currency } = outcome
  if (!figures && outcome.failures.length > 0) return <Failures failures={outcome.failures} />
  if (!cells || !figures) {
    const back = <Button onPress={() => void navigate({ screen: 'scenario', id })}>{t(words.toScenario)}</Button>
    return (
      <EmptyState icon={UserX} title={t(words.absent)} action={back}>
        {t(words.absentHelp)}
      </EmptyState>
    )
  }
  const periods = periodsOf(outcome)
  const trace = traces.find((each) => each.date === date) ?? traces.at(-1)
  return (
    <>
      {periods.length > 0 && (
        <Timeline periods={periods} events={cells.events as CareerEvent[]} entity={cells.entity as string | null} />
      )}
      {hasFigures(outcome, 'waterfall') && (
        <Section title={t(pipelineNames.waterfall)} description={currency && t(amountsIn(currency))}>
          <WaterfallChart totals={cells as WaterfallTotals} />
        </Section>
      )}
      {periods.length > 0 && trace && (
        <Segmented
          label={t(factorNames.date)}
          isLabelHidden
          options={traces.map((each) => ({ id: each.date, label: t(valuedAt(day(each.date))) }))}
          value={trace.date}
          onChange={setDate}
        />
      )}
      {isStale && !trace && valuesOf(outcome) && <p className="muted">{t(scenarioWords.traceAfterRun)}</p>}
      {trace && <Projection trace={trace} currency={currency} />}
    </>
  )
}

export default function TraceScreen({ route: { id, employee } }: ScreenProps<'trace'>): ReactNode {
  const { t } = useWords()
  const query = useCall('scenario.employee', { id, employee }, { follows: 'results' })
  const { outcome, origin } = query.data ?? {}
  const actions = outcome && origin && (
    <>
      <span className="truncate small trace-origin">
        <FileLink file={origin.file} line={origin.row} />
      </span>
      <ExportActions outcome={outcome} employee={employee} />
    </>
  )
  const trail = [
    { label: t(commandNames.campaign), to: { screen: 'campaign' } as const },
    { label: id, to: { screen: 'scenario', id, tab: 'employees' } as const },
  ]
  return (
    <Page title={`${t(fieldNames.id)} ${employee}`} trail={trail} actions={actions}>
      <Loaded query={query} label={t(scenarioWords.working)}>
        {(view) => (
          <Currency value={view.outcome.currency}>
            {view.isStale && <StaleBanner id={id} />}
            <Body {...view} />
          </Currency>
        )}
      </Loaded>
    </Page>
  )
}
