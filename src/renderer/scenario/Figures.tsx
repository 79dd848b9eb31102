import { PencilLine } from 'lucide-react'
import type { ReactNode } from 'react'
import { anomalyNames } from '../../messages/anomalies/anomalies.ts'
import { kitWords } from '../../messages/app/kit.ts'
import { adjusted, period, scenarioWords as words } from '../../messages/app/scenario.ts'
import { fieldNames, headcountNames } from '../../messages/terms.ts'
import type { Outcome } from '../../model/results/outcome.ts'
import { periodsOf, viewOf, type Views } from '../../model/results/figures.ts'
import { headcountLines, type Headcounts, type Period } from '../../model/results/result.ts'
import { navigate } from '../core/router.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { Banner } from '../kit/Feedback.tsx'
import type { EntityChoice } from './entities.tsx'
import { FigureTable } from './FigureTable.tsx'
import { Valuation } from './Valuation.tsx'
import { Waterfall } from './Waterfall.tsx'

/** Corrections, exclusions and acknowledgements stand beside every total. */
export function Adjustments({ outcome: { id, anomalyCounts } }: { outcome: Outcome }): ReactNode {
  const { t, number } = useWords()
  const counts = anomalyCounts.filter(({ code, severity }) => severity === 'acknowledged' || code === 'already_left')
  if (counts.length === 0) return null
  const list = counts.map(({ code, count }) => `${t(anomalyNames[code]).toLowerCase()} (${number(count)})`).join(', ')
  const see = <Button onPress={() => void navigate({ screen: 'scenario', id, tab: 'anomalies' })}>{t(words.seeAnomalies)}</Button>
  return (
    <Banner tone="warn" icon={PencilLine} action={see}>
      {t(adjusted(list))}
    </Banner>
  )
}

function HeadcountTable({ from, to, totals, entities }: Period): ReactNode {
  const { t, day } = useWords()
  const values = (counts: Headcounts): number[] => headcountLines.map((line) => counts[line])
  const rows = Object.entries(entities).map(([name, counts]) => ({ name, values: values(counts) }))
  return (
    <FigureTable
      title={t(words.headcounts)}
      description={t(period(day(from), day(to)))}
      headers={[fieldNames.entity, ...headcountLines.map((line) => headcountNames[line])].map(t)}
      units={headcountLines.map(() => 'count')}
      rows={[...(rows.length > 1 ? rows : []), { name: t(kitWords.total), values: values(totals), isStrong: true }]}
    />
  )
}

const views: Views<ReactNode, EntityChoice & Pick<Outcome, 'id' | 'currency' | 'checks'>> = {
  dbo: (figures, { currency }) => <Valuation figures={figures} currency={currency} />,
  trajectoires: () => null,
  waterfall: (figures, context) => <Waterfall figures={figures} {...context} />,
}

/** A result's totals, as the sections of a scrolling pane. */
export function Figures({ outcome, ...choice }: EntityChoice & { outcome: Outcome }): ReactNode {
  const { id, figures, currency, checks } = outcome
  if (!figures) return null
  return (
    <>
      <Adjustments outcome={outcome} />
      {viewOf(views, outcome, { id, currency, checks, ...choice })}
      {periodsOf(outcome).map((each) => (
        <HeadcountTable key={each.to} {...each} />
      ))}
    </>
  )
}
