import { emptyCorpus, verdictName, whyPartial, wordCounts } from '../../messages/campaign.ts'
import { examinationOf, questionName, wordSuggestions } from '../../messages/exam/verdicts.ts'
import { wordOutcome, wordShown } from '../../messages/proofs.ts'
import { headings, howToRetire, seeDiff, seeWhy } from '../../messages/terminal.ts'
import { statusNames } from '../../messages/terms.ts'
import { isOrphan } from '../../model/corpus/scenario.ts'
import { remembered } from '../../model/remembered.ts'
import { isBlocking } from '../../model/results/anomaly.ts'
import { assuranceOf, isSample, type Campaign, type Outcome } from '../../model/results/outcome.ts'
import type { Language } from '../../model/text.ts'
import type { Line, Styled } from '../terminal.ts'
import { anomalyLines, warningSection } from './anomalies.ts'
import { abridged, indent, section, withRest } from './layout.ts'
import { readingLines } from './reading.ts'

const marks = { passed: ['✓', 'green'], failed: ['✗', 'red'], error: ['!', 'yellow'], 'not attempted': ['–', 'dim'] } as const

/** Beyond this many, the scenarios that passed are only counted, but for samples, which must say how much they cover. */
const MOST_LISTED = 40
const MOST_FAILURES = 8
const MOST_NOTES = 20

export function outcomeLine(outcome: Outcome, language: Language): Styled {
  const { id, title, type, status, examined } = outcome
  const question = examined?.question ? ` (${questionName(examined.question)})` : ''
  // The examinee is named above the list and below it.
  const result = examined ? statusNames[status] : wordOutcome(outcome)
  const [mark, style] = marks[status]
  return {
    text: `${mark} ${id}${type ? ` [${type}]` : ''}${question}${title ? ` ${title}` : ''} — ${result[language]}`,
    style,
  }
}

export const referenceLines = ({ reference }: Outcome, language: Language): string[] =>
  reference.length > 0 ? [`${headings.reference[language]} ${reference.join(' ; ')}`] : []

function failureLines(outcome: Outcome, language: Language): Line[] {
  const { id, failures, anomalies, anomalyCounts, golden, examined } = outcome
  const messages = failures.slice(0, MOST_FAILURES).map(({ text }) => text[language])
  const details = [
    ...referenceLines(outcome, language),
    ...withRest(messages, failures.length, language, examined ? '--json' : `etalon run ${id} --json`),
    ...(examined ? wordSuggestions(examined, language) : []),
    ...anomalyLines(id, anomalyCounts.filter(isBlocking), anomalies, 3, language),
    ...(golden?.diff?.state === 'moved' ? [seeDiff(id)[language]] : []),
    ...(!examined && outcome.pipeline === 'dbo' && failures.some(({ code }) => code === 'compare_gap')
      ? [seeWhy(id)[language]]
      : []),
    ...(isOrphan(outcome) ? [howToRetire(outcome.file)[language]] : []),
  ]
  return ['', outcomeLine(outcome, language), ...indent(details)]
}

/** One line for each reason that is given. */
function notAttemptedLines(outcomes: Outcome[], language: Language): Line[] {
  const byReason = new Map<string, string[]>()
  for (const { id, status, failures } of outcomes)
    if (status === 'not attempted') remembered(byReason, failures[0].text[language], () => []).push(id)
  const lines = [...byReason].map(([reason, ids]) => `${reason} (${abridged(ids, 4)})`)
  return section(statusNames['not attempted'], withRest(lines.slice(0, MOST_NOTES), lines.length, language, '--json'), language)
}

export function campaignView(name: string, campaign: Campaign, language: Language): Line[] {
  const { verdict, partial, counts, outcomes, examinee } = campaign
  const passed = outcomes.filter(({ status }) => status === 'passed')
  const listed = passed.length <= MOST_LISTED ? passed : passed.filter(({ comparison }) => isSample(comparison))
  const notes = readingLines(
    outcomes.flatMap((outcome) => outcome.notes),
    language,
  )
  return [
    { text: examinee ? `${name} · ${examinationOf(examinee)[language]}` : name, style: 'bold' },
    ...listed.map((outcome) => outcomeLine(outcome, language)),
    ...section(headings.reading, withRest(notes.slice(0, MOST_NOTES), notes.length, language, 'etalon run --json'), language),
    ...warningSection(
      outcomes.filter(({ refused }) => !refused),
      language,
    ),
    ...notAttemptedLines(outcomes, language),
    ...outcomes.flatMap((outcome) => (['failed', 'error'].includes(outcome.status) ? failureLines(outcome, language) : [])),
    '',
    {
      text: `${verdictName(campaign)[language]}. ${wordCounts(counts, language)}.`,
      style: verdict === 'passed' ? (counts['not attempted'] ? 'yellow' : 'green') : 'red',
    },
    ...(outcomes.length === 0 && verdict !== 'cancelled'
      ? [emptyCorpus]
      : indent(wordShown({ examinee, assurance: assuranceOf(outcomes) }, language))),
    ...(partial ? [whyPartial(campaign)] : []),
  ]
}
