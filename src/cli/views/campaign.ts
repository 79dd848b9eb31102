import { emptyCorpus, partialCampaign, verdictNames, wordAssurance, wordCounts } from '../../messages/campaign.ts'
import { headings, seeDiff } from '../../messages/terminal.ts'
import { proofNames, statusNames } from '../../messages/terms.ts'
import { isBlocking } from '../../model/results/anomaly.ts'
import { assuranceOf, proofOf, type Campaign, type Outcome } from '../../model/results/outcome.ts'
import type { Language } from '../../model/text.ts'
import type { Line, Styled } from '../terminal.ts'
import { anomalyLines } from './anomalies.ts'
import { indent, section, withRest } from './layout.ts'
import { readingLines } from './reading.ts'

const marks = { passed: ['✓', 'green'], failed: ['✗', 'red'], error: ['!', 'yellow'] } as const

/** Beyond this many, the scenarios that passed are only counted. */
const MOST_LISTED = 40
const MOST_FAILURES = 8
const MOST_NOTES = 20

export function outcomeLine(outcome: Outcome, language: Language): Styled {
  const { id, title, type, status } = outcome
  const proof = proofOf(outcome)
  const [mark, style] = marks[status]
  return {
    text: `${mark} ${id}${type ? ` [${type}]` : ''}${title ? ` ${title}` : ''} — ${(proof ? proofNames[proof] : statusNames[status])[language]}`,
    style,
  }
}

export const referenceLines = ({ reference }: Outcome, language: Language): string[] =>
  reference.length > 0 ? [`${headings.reference[language]} ${reference.join(' ; ')}`] : []

function failureLines(outcome: Outcome, language: Language): Line[] {
  const { id, failures, anomalies, anomalyCounts, golden } = outcome
  const messages = failures.slice(0, MOST_FAILURES).map(({ text }) => text[language])
  const details = [
    ...referenceLines(outcome, language),
    ...withRest(messages, failures.length, language, `etalon run ${id} --json`),
    ...anomalyLines(id, anomalyCounts.filter(isBlocking), anomalies, 3, language),
    ...(golden?.diff?.state === 'moved' ? [seeDiff(id)[language]] : []),
  ]
  return ['', outcomeLine(outcome, language), ...indent(details)]
}

export function campaignView(name: string, { verdict, partial, counts, outcomes }: Campaign, language: Language): Line[] {
  const passed = outcomes.filter(({ status }) => status === 'passed')
  const notes = readingLines(
    outcomes.flatMap((outcome) => outcome.notes),
    language,
  )
  return [
    { text: name, style: 'bold' },
    ...(passed.length <= MOST_LISTED ? passed.map((outcome) => outcomeLine(outcome, language)) : []),
    ...section(headings.reading, withRest(notes.slice(0, MOST_NOTES), notes.length, language, 'etalon run --json'), language),
    ...outcomes.flatMap((outcome) => (outcome.status === 'passed' ? [] : failureLines(outcome, language))),
    '',
    {
      text: `${verdictNames[verdict][language]}. ${wordCounts(counts, language)}.`,
      style: verdict === 'passed' ? 'green' : 'red',
    },
    ...(outcomes.length === 0 ? [emptyCorpus] : indent(wordAssurance(assuranceOf(outcomes), language))),
    ...(partial ? [partialCampaign] : []),
  ]
}
