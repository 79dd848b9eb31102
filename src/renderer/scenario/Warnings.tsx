import type { ReactNode } from 'react'
import { anomalyNames } from '../../messages/anomalies/anomalies.ts'
import { warningCount } from '../../messages/app/campaign.ts'
import type { AnomalyCount } from '../../model/results/anomaly.ts'
import { useWords } from '../core/words.ts'
import { Banner } from '../kit/Feedback.tsx'

/** The warnings of one scenario or of several, counted by kind. */
export function Warnings({ counts, action }: { counts: AnomalyCount[]; action?: ReactNode }): ReactNode {
  const { t, number } = useWords()
  if (counts.length === 0) return null
  const sumOf = (some: AnomalyCount[]): number => some.reduce((sum, { count }) => sum + count, 0)
  const kinds = [...new Set(counts.map(({ code }) => code))].map(
    (code) => `${t(anomalyNames[code])} (${number(sumOf(counts.filter((one) => one.code === code)))})`,
  )
  return (
    <Banner tone="warn" title={t(warningCount(sumOf(counts)))} action={action}>
      {kinds.join(' · ')}
    </Banner>
  )
}
