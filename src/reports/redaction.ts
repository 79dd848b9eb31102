/** An outcome says all to its owner. A report, a JUnit file, the history and an archive get it without what it quotes of data files. */
import { isYaml } from '../corpus/read/files.ts'
import { outputLeftOut, reasonLeftOut } from '../messages/exam/failures.ts'
import { inBoth } from '../messages/format.ts'
import { causeLeftOut } from '../messages/reports/failures.ts'
import { entitiesLeftOut } from '../messages/reports/privacy.ts'
import type { Failure } from '../model/failure.ts'
import type { Anomaly } from '../model/results/anomaly.ts'
import type { Outcome } from '../model/results/outcome.ts'
import { withoutLocalPaths } from './local-paths.ts'
import { HIDDEN, isCode, isIsoDay, isValueOf, mapTexts, safeNote } from './safe-text.ts'

/** Causes that quote nothing of a file. */
const silentCauses = /^(file_\w+|too_large|access_denied|path_outside|stray_file|newer_format)$/
/** Details that hold Etalon's own words, or those of a manifest or a correction. */
const ownWords = /^(field|kind|terms|key|cause|purpose|table|otherFile|otherRow|after\..*)$/
const labels = /^(entity|otherEntity|category|newId)$/

/** Manifests, bases, plans and oracles are their author's own words. A data file's settings quote its people. */
const isAuthored = (file: string, files: string[]): boolean => isYaml(file) && !files.includes(file.replace(/\.ya?ml$/i, ''))

function safeFailure(failure: Failure, { status, files, examined }: Outcome): Failure {
  const { code, file, line, text } = failure
  if (status === 'error' && file !== undefined && !isAuthored(file, files) && !silentCauses.test(code))
    return causeLeftOut(file, code, line)
  if (examined?.kind === 'program' && !files.every(isYaml)) {
    if (code === 'program_crashed' || code === 'answer_invalid') return { code, text: outputLeftOut }
    if (code === 'not_attempted') return { code, text: reasonLeftOut }
  }
  if (code === 'entity_matches_nobody') return { code, text: entitiesLeftOut }
  if (code !== 'compare_unknown') return failure
  // Among the ids of someone else's file that match nobody, there may be a footer.
  const list = (all: string, start: string, ids: string): string => (ids.split(', ').every(isCode) ? all : `${start}.`)
  return { ...failure, text: inBoth((language) => text[language].replace(/^(.*?\([\d\s,]+\))\s?: (.*)\.$/su, list)) }
}

const safeId = (id: string): string => (isCode(id) ? id : HIDDEN)

function safeAnomalies(anomalies: Anomaly[]): Anomaly[] {
  // A row with a cell that is empty or unreadable may be shifted, or be nobody, and so give any text as an entity or a category.
  const hasDoubtfulRow = anomalies.some(({ code }) => code === 'missing_value' || code === 'invalid_value')
  return anomalies.map((anomaly) => {
    const { code, severity, employee, file, details } = anomaly
    const isSafe = (text: string, key: string): boolean => {
      if (ownWords.test(key)) return true
      if (code === 'invalid_value') return false
      if (key.startsWith('before.')) return isValueOf(key.slice('before.'.length), text)
      return labels.test(key) ? !hasDoubtfulRow : isIsoDay(text) || /^[a-z_]*$/.test(text)
    }
    const mayBeNobody = (severity === 'blocking' || code === 'excluded') && !(file && isYaml(file))
    return {
      ...anomaly,
      employee: employee && mayBeNobody ? safeId(employee) : employee,
      details: mapTexts(details, (text, key) => (isSafe(text, key) ? text : HIDDEN)),
    }
  })
}

export function redacted(outcome: Outcome): Outcome {
  const { failures, anomalies, notes, comparison } = outcome
  const safe: Outcome = {
    ...outcome,
    failures: failures.map((failure) => safeFailure(failure, outcome)),
    anomalies: safeAnomalies(anomalies),
    notes: notes.map(safeNote),
    comparison: comparison && { ...comparison, onlyTheirs: mapTexts(comparison.onlyTheirs, safeId) },
  }
  return mapTexts(safe, withoutLocalPaths)
}
