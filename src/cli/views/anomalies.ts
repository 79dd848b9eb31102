import { wordAnomaly } from '../../messages/anomalies/anomalies.ts'
import { namedAnomaly } from '../../messages/checks.ts'
import { formatNumber } from '../../messages/format.ts'
import { severityNames } from '../../messages/terms.ts'
import type { Anomaly, AnomalyCount } from '../../model/results/anomaly.ts'
import type { Language } from '../../model/text.ts'
import { indent, withRest } from './layout.ts'

/** Each code with its count and its first `most` messages, so that a file in which every row is wrong still reads in a few lines. */
export function anomalyLines(
  id: string,
  counts: AnomalyCount[],
  anomalies: Anomaly[],
  most: number,
  language: Language,
): string[] {
  return counts.flatMap(({ code, severity, count }) => {
    const shown = anomalies.filter((anomaly) => anomaly.code === code && anomaly.severity === severity).slice(0, most)
    const messages = shown.map((anomaly) => wordAnomaly(anomaly, language))
    return [
      `${severityNames[severity][language]} · ${namedAnomaly(code, language)} × ${formatNumber(count, language)}`,
      ...indent(withRest(messages, count, language, `etalon show ${id} --all`)),
    ]
  })
}
