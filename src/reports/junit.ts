/** A campaign as JUnit XML, for continuous integration. */
import { emptyCorpus, partialCampaign } from '../messages/campaign.ts'
import { wordOutcome } from '../messages/proofs.ts'
import type { Outcome } from '../model/results/outcome.ts'
import type { Language } from '../model/text.ts'
import type { Dossier } from './dossier.ts'
import { element, render, tag, type Content } from './markup.ts'

function testCase(outcome: Outcome, language: Language): Content {
  const { id, file, type, title, reference, status, failures, seconds } = outcome
  const messages = failures.map(({ text }) => text[language])
  const fault = { type: failures[0]?.code, message: messages[0] }
  return element(
    'testcase',
    { name: id, classname: type ?? 'manifest', file, time: seconds.toFixed(3) },
    status !== 'passed' && element(status === 'error' ? 'error' : 'failure', fault, messages.join('\n')),
    tag('system-out', [title, ...reference, wordOutcome(outcome)[language]].filter(Boolean).join('\n')),
  )
}

export function junitReport({ name, campaign }: Pick<Dossier, 'name' | 'campaign'>, language: Language): string {
  const { id, outcomes, counts, startedAt, finishedAt, partial, verdict } = campaign
  const cases = outcomes.map((outcome) => testCase(outcome, language))
  // A server shows a suite without tests as a success, and an empty corpus is none.
  const empty = outcomes.length === 0
  if (empty) {
    const fault = element('error', { type: 'empty_corpus', message: emptyCorpus[language] })
    cases.push(element('testcase', { name, classname: 'corpus', time: 0 }, fault))
  }
  const time = ((Date.parse(finishedAt) - Date.parse(startedAt)) / 1000).toFixed(3)
  const totals = { name, tests: cases.length, failures: counts.failed, errors: counts.error + Number(empty), time }
  const properties = Object.entries({ campaign: id, verdict, partial })
  const suite = element(
    'testsuite',
    { ...totals, skipped: 0, timestamp: startedAt.slice(0, 19) },
    tag(
      'properties',
      properties.map(([key, value]) => element('property', { name: key, value: String(value) })),
    ),
    cases.map((one) => ['\n', one]),
    partial && tag('system-out', partialCampaign[language]),
  )
  return `<?xml version="1.0" encoding="UTF-8"?>\n${render(element('testsuites', totals, suite))}\n`
}
