import { emptyCorpus, partialCampaign, verdictNames, wordCounts } from '../../messages/campaign.ts'
import { wordAssurance, wordOutcome } from '../../messages/proofs.ts'
import { headings, howToRetire, seeDiff } from '../../messages/terminal.ts'
import { isOrphan } from '../../model/corpus/scenario.ts'
import { isBlocking } from '../../model/results/anomaly.ts'
import { assuranceOf, isSample, type Campaign, type Outcome } from '../../model/results/outcome.ts'
import type { Language } from '../../model/text.ts'
import type { Line, Styled } from '../terminal.ts'
import { anomalyLines, warningSection } from './anomalies.ts'
import { indent, section, withRest } from './layout.ts'
import { readingLines } from './reading.ts'

const marks = { passed: ['✓', 'green'], failed: ['✗', 'red'], error: ['!', 'yellow'] } as const

/** Beyond this many, the scenarios that passed are only counted, but for samples, which must say how much they cover. */
const MOST_LISTED = 40
const MOST_FAILURES = 8
const MOST_NOTES = 20

export function outcomeLine(outcome: Outcome, language: Language): Styled {
  const { id, title, type, status } = outcome
  const [mark, style] = marks[status]
  return {
    text: `${mark} ${id}${type ? ` [${type}]` : ''}${title ? ` ${title}` : ''} — ${wordOutcome(outcome)[language]}`,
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
    ...(isOrphan(outcome) ? [howToRetire(outcome.file)[language]] : []),
  ]
  return ['', outcomeLine(outcome, language), ...indent(details)]
}

export function campaignView(name: string, { verdict, partial, counts, outcomes }: Campaign, language: Language): Line[] {
  const passed = outcomes.filter(({ status }) => status === 'passed')
  const listed = passed.length <= MOST_LISTED ? passed : passed.filter(({ comparison }) => isSample(comparison))
  const notes = readingLines(
    outcomes.flatMap((outcome) => outcome.notes),
    language,
  )
  return [
    { text: name, style: 'bold' },
    ...listed.map((outcome) => outcomeLine(outcome, language)),
    ...section(headings.reading, withRest(notes.slice(0, MOST_NOTES), notes.length, language, 'etalon run --json'), language),
    ...warningSection(
      outcomes.filter(({ refused }) => !refused),
      language,
    ),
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
