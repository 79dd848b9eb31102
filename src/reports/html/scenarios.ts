/** Each scenario with its reference, expectations, tolerances, gaps, seal and approvals. */
import { wordAnomaly } from '../../messages/anomalies/anomalies.ts'
import { namedAnomaly, wordAnomalyCounts, wordCheckValue, wordExpected, wordTolerance } from '../../messages/checks.ts'
import { wordPath } from '../../messages/diff.ts'
import { questionName, wordSuggestions } from '../../messages/exam/verdicts.ts'
import { formatNumber } from '../../messages/format.ts'
import { colon } from '../../messages/reports/evidence.ts'
import { reportWords as words, typeTitles } from '../../messages/reports/report.ts'
import { headings, signedBy } from '../../messages/terminal.ts'
import { originNames, severityNames, statusNames } from '../../messages/terms.ts'
import { isBlocking } from '../../model/results/anomaly.ts'
import type { AssertionCheck, Check, Outcome, WordedCheck } from '../../model/results/outcome.ts'
import type { Language, Text } from '../../model/text.ts'
import { tag, type Content } from '../markup.ts'
import { bullets, capped, scenarioHeading, signs, table, type Section } from './parts.ts'

const MOST_FAILED = 150
const MOST_OF_A_TYPE = 150
const MOST_CHECKS = 25
const MOST_APPROVALS = 5

const mark = ({ passed }: Check): Content => tag(passed ? 'span.mark.good' : 'span.mark.bad', signs[passed ? 'good' : 'bad'])

function assertionRow(check: AssertionCheck, language: Language): Content[] {
  const { path, op, expected, actual, gap, allowed } = check
  // Three digits finer than the tolerance show how close a pass is, without the noise of the last bits.
  const decimals = Math.min(15, Math.max(2, 2 - Math.floor(Math.log10(allowed || 1))))
  const isPoint = (op === 'close_to' || op === 'equals') && !Array.isArray(expected)
  const value = (given: string | number): string =>
    allowed !== null && typeof given === 'number'
      ? formatNumber(given, language, decimals)
      : wordCheckValue(given, check, language)
  return [
    [mark(check), wordPath(path, language)],
    isPoint ? value(expected) : wordExpected(check, language),
    actual === null ? '—' : value(actual),
    isPoint && gap !== null ? formatNumber(gap, language, decimals) : '',
    allowed === null ? '' : wordTolerance({ abs: allowed }, language),
  ]
}

function wordedLine(check: WordedCheck, language: Language): Content {
  const [expected, actual] = [check.expected[language], check.actual[language]]
  const tolerance = check.tolerance ? ` (${wordTolerance(check.tolerance, language)})` : ''
  return tag(
    'p.check',
    mark(check),
    actual.startsWith(expected) && check.passed ? actual + tolerance : `${expected}${tolerance} → ${actual}`,
  )
}

function checksOf({ checks }: Outcome, language: Language): Content {
  const titles = [words.check, words.expected, words.actual, headings.gap, words.tolerance].map((title) => title[language])
  const failedFirst = checks.toSorted((a, b) => Number(a.passed) - Number(b.passed))
  return capped(failedFirst, MOST_CHECKS, language, (shown) => [
    shown.map((check) => check.kind !== 'assertion' && wordedLine(check, language)),
    table(
      titles,
      shown.flatMap((check) => (check.kind === 'assertion' ? [assertionRow(check, language)] : [])),
      1,
      'checks',
    ),
  ])
}

function factsOf({ reference, oracle, golden, anomalyCounts, examined }: Outcome, language: Language): Content {
  const fact = (name: Text, value: string): Content =>
    value !== '' && tag('p.fact', tag('b', name[language] + colon[language]), value)
  const counted = (severity: 'warning' | 'acknowledged'): Content =>
    fact(
      severityNames[severity],
      wordAnomalyCounts(
        anomalyCounts.filter((count) => count.severity === severity),
        language,
      ),
    )
  const seal = oracle?.seals.at(-1)
  return [
    examined?.question !== undefined && tag('p.fact', tag('b', questionName(examined.question))),
    reference.length > 0 && tag('p.fact', tag('b', `${headings.reference[language]} `), reference.join(' ; ')),
    oracle && fact(words.oracle, `${oracle.id}, ${originNames[oracle.origin][language]}. ${oracle.source}`),
    seal && fact(words.sealed, signedBy(seal)[language]),
    capped(golden?.approvals.toReversed() ?? [], MOST_APPROVALS, language, (approvals) =>
      approvals.map((one) =>
        fact(headings.before, signedBy(one)[language] + (one.afterEdit ? ` (${words.afterEdit[language]})` : '')),
      ),
    ),
    counted('warning'),
    counted('acknowledged'),
  ]
}

function causesOf({ failures, anomalies, anomalyCounts, examined }: Outcome, language: Language): Content {
  const blocking = anomalyCounts.filter(isBlocking).map(({ code, count }) => {
    const raised = anomalies.filter((anomaly) => anomaly.code === code && isBlocking(anomaly))
    const messages = (shown: typeof raised): Content => bullets(shown.map((anomaly) => wordAnomaly(anomaly, language)))
    return [`${namedAnomaly(code, language)} × ${formatNumber(count, language)}`, capped(raised, 3, language, messages, count)]
  })
  return tag(
    'div.causes',
    capped(failures, 6, language, (shown) => bullets(shown.map(({ text }) => text[language]))),
    bullets(blocking),
    examined && wordSuggestions(examined, language).map((line) => tag('p', line)),
  )
}

const scenario = (outcome: Outcome, language: Language): Content =>
  tag(
    'article',
    scenarioHeading(outcome, language),
    factsOf(outcome, language),
    outcome.status !== 'passed' && causesOf(outcome, language),
    checksOf(outcome, language),
  )

const listOf = (outcomes: Outcome[], most: number, language: Language): Content =>
  capped(outcomes, most, language, (shown) => shown.map((outcome) => scenario(outcome, language)))

export function failuresSection(outcomes: Outcome[], language: Language): Section | null {
  const failed = outcomes.filter(({ status }) => status === 'failed' || status === 'error')
  return failed.length === 0 ? null : { title: words.failures, body: listOf(failed, MOST_FAILED, language) }
}

export function notAttemptedSection(outcomes: Outcome[], language: Language): Section | null {
  const left = outcomes.filter(({ status }) => status === 'not attempted')
  const rows = left.map(({ id, title, failures }) => [[tag('span.id', id), title], failures[0].text[language]])
  const titles = [words.scenario[language], '']
  const body = capped(rows, MOST_OF_A_TYPE, language, (shown) => table(titles, shown, 2))
  return left.length === 0 ? null : { title: statusNames['not attempted'], body }
}

export function passesSection(outcomes: Outcome[], language: Language): Section | null {
  const passed = outcomes.filter(({ status }) => status === 'passed')
  const body = (['kill', 'green', 'red'] as const).map((type) => {
    const own = passed.filter((outcome) => outcome.type === type)
    return (
      own.length > 0 && [
        tag('h3', `${typeTitles[type][language]} · ${formatNumber(own.length, language)}`),
        listOf(own, MOST_OF_A_TYPE, language),
      ]
    )
  })
  return passed.length === 0 ? null : { title: words.scenarios, body }
}
