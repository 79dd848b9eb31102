import { useState, type ReactNode } from 'react'
import { anomalyNames, wordAnomaly } from '../../messages/anomalies/anomalies.ts'
import { caseCount, datasetWords, passedChecks } from '../../messages/app/datasets.ts'
import { showMore } from '../../messages/app/forms.ts'
import { severityNames } from '../../messages/terms.ts'
import type { AnomalyCode, AnomalyCount } from '../../model/results/anomaly.ts'
import type { CensusSummary } from '../../model/datasets/survey.ts'
import { useCall } from '../core/queries.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { Pane } from '../kit/Layout.tsx'
import { StatusIcon, Tag } from '../kit/Tag.tsx'
import { PhotoDate } from './PhotoDate.tsx'
import type { Study } from './study.ts'

const FIRST = 5
const FURTHER = 100

interface ChecksProps {
  study: Study
  /** Absent where the corpus is read-only. */
  onMend?(row: number): void
}

function Raised({ raised: { code, count }, study, onMend }: ChecksProps & { raised: AnomalyCount }): ReactNode {
  const { t, language } = useWords()
  const [limit, setLimit] = useState(FIRST)
  const { rows = [], total = 0 } =
    useCall('dataset.anomalies', { of: study.of, code, offset: 0, limit }, { keepPrevious: true }).data ?? {}
  return (
    <ul className="plain-list check-rows">
      {rows.map((anomaly, index) => (
        <li key={index} className="row">
          <span className="grow">{wordAnomaly(anomaly, language)}</span>
          {onMend && anomaly.row !== null && <Button onPress={() => onMend(anomaly.row!)}>{t(datasetWords.mendRow)}</Button>}
        </li>
      ))}
      {rows.length < total && (
        <li>
          <Button variant="quiet" onPress={() => setLimit(Math.min(total, limit + FURTHER))}>
            {t(showMore(count - rows.length))}
          </Button>
        </li>
      )}
    </ul>
  )
}

/** Every check that needs the file alone, those that found something first. */
export function Checks({ summary, ...props }: ChecksProps & { summary: CensusSummary }): ReactNode {
  const { t } = useWords()
  const raisedAs = (code: AnomalyCode): AnomalyCount | undefined => summary.anomalyCounts.find((each) => each.code === code)
  const rank = (code: AnomalyCode): number =>
    ({ blocking: 0, warning: 1, acknowledged: 2 })[raisedAs(code)?.severity ?? 'acknowledged']
  return (
    <Pane>
      <div className="stack">
        <PhotoDate date={summary.date} onChange={props.study.setDate} />
        <ul className="plain-list checks" aria-label={t(datasetWords.checksTab)}>
          {summary.checks
            .toSorted((a, b) => rank(a) - rank(b))
            .map((code) => {
              const raised = raisedAs(code)
              const isBlocking = raised?.severity === 'blocking'
              return (
                <li key={code}>
                  <div className="row">
                    <StatusIcon state={!raised ? 'passed' : isBlocking ? 'failed' : 'warning'} isDecorative />
                    <span className="grow">{raised ? <strong>{t(anomalyNames[code])}</strong> : t(passedChecks[code]!)}</span>
                    {raised && (
                      <Tag
                        tone={isBlocking ? 'bad' : 'warn'}
                      >{`${t(severityNames[raised.severity])} · ${t(caseCount(raised.count))}`}</Tag>
                    )}
                  </div>
                  {raised && <Raised raised={raised} {...props} />}
                </li>
              )
            })}
        </ul>
        <p className="muted small">{t(datasetWords.laterChecks)}</p>
      </div>
    </Pane>
  )
}
