/** Judges what a scenario expects of anomalies: those that must be raised, those that must not, and refusal. */
import { wordAnomaly } from '../../messages/anomalies/anomalies.ts'
import * as say from '../../messages/checks.ts'
import { inBoth } from '../../messages/format.ts'
import { isBlocking, type Anomaly, type AnomalyCode, type AnomalyCount } from '../../model/results/anomaly.ts'
import type { ExpectedAnomaly } from '../../model/corpus/expect.ts'
import { fold, languages } from '../../model/text.ts'
import { verdict, type Verdict } from './verdict.ts'

const KEPT_OF_EACH = 100

/** Counts by code and severity, with the first few of each. */
export function tally(anomalies: Anomaly[]): { counts: AnomalyCount[]; first: Anomaly[] } {
  const counts = new Map<string, AnomalyCount>()
  const first = anomalies.filter(({ code, severity }) => {
    const key = code + severity
    if (!counts.has(key)) counts.set(key, { code, severity, count: 0 })
    return ++counts.get(key)!.count <= KEPT_OF_EACH
  })
  return { counts: [...counts.values()], first }
}

/** Whole words only, a plural aside: otherwise `12` would be found in `0012`, and `B` in almost anything. */
export function finderOf(word: string): RegExp {
  const literal = fold(word).replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
  const [before, after] = [/^[\p{L}\p{N}]/u, /[\p{L}\p{N}]$/u].map((edge) => edge.test(fold(word)))
  return new RegExp(`${before ? '(?<![\\p{L}\\p{N}])' : ''}${literal}${after ? 's?(?![\\p{L}\\p{N}])' : ''}`, 'u')
}

export function judgeExpectedAnomaly(expected: ExpectedAnomaly, anomalies: Anomaly[]): Verdict {
  const { code, employee, severity, count } = expected
  const [wanted, unwanted] = [expected.must_mention, expected.must_not_mention].map((words = []) => words.map(finderOf))
  const raised = anomalies.filter(
    (anomaly) =>
      anomaly.code === code && (!employee || anomaly.employee === employee) && (!severity || anomaly.severity === severity),
  )
  const messages =
    wanted.length + unwanted.length > 0
      ? raised.map((anomaly) => fold(languages.map((language) => wordAnomaly(anomaly, language)).join(' ')))
      : []
  const worded =
    (wanted.length === 0 || messages.some((message) => wanted.every((word) => word.test(message)))) &&
    !messages.some((message) => unwanted.some((word) => word.test(message)))
  const counted = count ? raised.length === count : raised.length > 0
  const texts = {
    expected: inBoth((language) => say.wordExpectedAnomaly(expected, language)),
    actual: counted && !worded ? say.otherWords : say.raised(raised.length),
  }
  return verdict({ kind: 'anomaly', ...texts }, [!(counted && worded) && say.anomalyNotMatched(texts.expected, texts.actual)])
}

export function judgeAbsence(code: AnomalyCode, counts: AnomalyCount[]): Verdict {
  const count = counts.reduce((sum, entry) => sum + (entry.code === code ? entry.count : 0), 0)
  return verdict({ kind: 'no_anomaly', expected: say.withoutAnomaly(code), actual: say.raised(count) }, [
    count > 0 && say.anomalyForbidden(code, count),
  ])
}

/** A red must be refused, and for no reason but those that it lists. */
export function judgeRefusal(expected: ExpectedAnomaly[], counts: AnomalyCount[]): Verdict {
  const blocking = counts.filter(isBlocking)
  const unlisted = blocking.filter(
    ({ code }) => !expected.some((entry) => entry.code === code && (entry.severity ?? 'blocking') === 'blocking'),
  )
  return verdict(
    { kind: 'refusal', expected: say.refusal, actual: blocking.length > 0 ? say.refusedFor(blocking) : say.acceptance },
    [blocking.length === 0 && say.notRefused, unlisted.length > 0 && say.refusedOtherwise(unlisted)],
  )
}

export function unexpectedRefusal(counts: AnomalyCount[]): Verdict {
  const blocking = counts.filter(isBlocking)
  return verdict({ kind: 'refusal', expected: say.acceptance, actual: say.refusedFor(blocking) }, [say.refused(blocking)])
}
