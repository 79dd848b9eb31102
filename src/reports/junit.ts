/** A campaign as JUnit XML, for continuous integration. */
import { cancelled, emptyCorpus, whyPartial } from '../messages/campaign.ts'
import { examinationOf, wordSuggestions } from '../messages/exam/verdicts.ts'
import { wordOutcome } from '../messages/proofs.ts'
import type { Failure } from '../model/failure.ts'
import type { Campaign, Outcome } from '../model/results/outcome.ts'
import type { Language } from '../model/text.ts'
import type { Dossier } from './dossier.ts'
import { element, render, tag, type Content } from './markup.ts'

const faultTags = { failed: 'failure', error: 'error', 'not attempted': 'skipped' }

function testCase(outcome: Outcome, language: Language): Content {
  const { id, file, type, title, reference, status, failures, seconds, examined } = outcome
  const messages = [...failures.map(({ text }) => text[language]), ...(examined ? wordSuggestions(examined, language) : [])]
  const fault = { type: failures[0]?.code, message: messages[0] }
  return element(
    'testcase',
    { name: id, classname: (examined ? `${examined.kind}.` : '') + (type ?? 'manifest'), file, time: seconds.toFixed(3) },
    status !== 'passed' && element(faultTags[status], fault, messages.join('\n')),
    tag('system-out', [title, ...reference, wordOutcome(outcome)[language]].filter(Boolean).join('\n')),
  )
}

/** A server shows a suite as a success where no test ran, or where it was cut short, and neither is one. */
function shortfallOf(campaign: Campaign): Failure | null {
  const { verdict, outcomes, counts } = campaign
  if (verdict === 'cancelled') return cancelled
  if (outcomes.length === 0) return { code: 'empty_corpus', text: emptyCorpus }
  return outcomes.length === counts['not attempted'] ? { code: 'not_attempted', text: whyPartial(campaign) } : null
}

export function junitReport({ name: corpus, campaign }: Pick<Dossier, 'name' | 'campaign'>, language: Language): string {
  const { id, outcomes, counts, startedAt, finishedAt, partial, verdict, examinee } = campaign
  const name = examinee ? `${corpus} · ${examinationOf(examinee)[language]}` : corpus
  const cases = outcomes.map((outcome) => testCase(outcome, language))
  const shortfall = shortfallOf(campaign)
  if (shortfall) {
    const fault = element('error', { type: shortfall.code, message: shortfall.text[language] })
    cases.push(element('testcase', { name, classname: 'corpus', time: 0 }, fault))
  }
  const time = ((Date.parse(finishedAt) - Date.parse(startedAt)) / 1000).toFixed(3)
  const totals = { name, tests: cases.length, failures: counts.failed, errors: counts.error + (shortfall ? 1 : 0), time }
  const properties = Object.entries({ campaign: id, verdict, partial, ...(examinee && { [examinee.kind]: examinee.name }) })
  const suite = element(
    'testsuite',
    { ...totals, skipped: counts['not attempted'] ?? 0, timestamp: startedAt.slice(0, 19) },
    tag(
      'properties',
      properties.map(([key, value]) => element('property', { name: key, value: String(value) })),
    ),
    cases.map((one) => ['\n', one]),
    partial && tag('system-out', whyPartial(campaign)[language]),
  )
  return `<?xml version="1.0" encoding="UTF-8"?>\n${render(element('testsuites', totals, suite))}\n`
}
