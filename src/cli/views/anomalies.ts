import { wordAnomaly } from '../../messages/anomalies/anomalies.ts'
import { namedAnomaly } from '../../messages/checks.ts'
import { formatNumber } from '../../messages/format.ts'
import { headings } from '../../messages/terminal.ts'
import { severityNames } from '../../messages/terms.ts'
import type { Anomaly, AnomalyCount } from '../../model/results/anomaly.ts'
import { isWarning, type Raised } from '../../model/results/warnings.ts'
import type { Language } from '../../model/text.ts'
import type { Line } from '../terminal.ts'
import { abridged, indent, section, withRest } from './layout.ts'

const MOST_WARNINGS = 3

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

/** Each kind of warning once, with the scenarios that raise it. Those that share a file raise the same messages. */
export function warningSection(raised: Raised[], language: Language): Line[] {
  const warned = raised.flatMap(({ id, anomalies, anomalyCounts }) =>
    anomalyCounts.filter(isWarning).map(({ code, count }) => ({ id, anomalies, code, count })),
  )
  const lines = [...new Set(warned.map(({ code }) => code))].flatMap((code) => {
    const own = warned.filter((one) => one.code === code).toSorted((a, b) => b.count - a.count)
    const [{ id, anomalies, count }] = own
    const shown = anomalies.filter((anomaly) => anomaly.code === code && isWarning(anomaly)).slice(0, MOST_WARNINGS)
    const messages = shown.map((anomaly) => wordAnomaly(anomaly, language))
    return [
      `${namedAnomaly(code, language)} · ${abridged(
        own.map((one) => one.id),
        3,
      )}`,
      ...indent(withRest(messages, count, language, `etalon show ${id} --all`)),
    ]
  })
  return section(headings.warnings, lines, language)
}
