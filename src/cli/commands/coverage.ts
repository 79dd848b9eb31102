import { emptyCorpus } from '../../messages/campaign.ts'
import {
  coverageVerdict,
  coverageWords as words,
  impactNames,
  unknownRequirement,
  wordKills,
  wordState,
  wordStateCounts,
} from '../../messages/reports/coverage.ts'
import { colon, wordVerdict } from '../../messages/reports/evidence.ts'
import {
  countStates,
  isGap,
  type Coverage,
  type ReferenceCoverage,
  type RequirementCoverage,
} from '../../model/results/coverage.ts'
import type { Language } from '../../model/text.ts'
import { coverageAfter } from '../../reports/dossier.ts'
import { exitFor, type ExitCode } from '../exit.ts'
import type { Invocation } from '../invocation.ts'
import { printJson } from '../json.ts'
import { Session } from '../session.ts'
import type { Line } from '../terminal.ts'
import { abridged, section, table } from '../views/layout.ts'

function matrix(items: (RequirementCoverage | ReferenceCoverage)[], language: Language): string[] {
  const rows = items.map((item) => [
    `${isGap(item) ? '✗' : ['frozen', 'asserted', 'untestable'].includes(item.state) ? '~' : '✓'} ${'id' in item ? item.id : item.reference}`,
    wordState(item)[language] + (item.state === 'proven' ? ` (${wordKills(item, language)})` : ''),
    'id' in item && item.state === 'uncovered'
      ? item.text
      : abridged(
          item.scenarios.map(({ id }) => id),
          2,
        ),
  ])
  return items.length === 0 ? [] : [...table(rows, 3), wordStateCounts(items, language)]
}

function coverageView({ requirements, references, unknown, failures }: Coverage, language: Language): Line[] {
  const limits = requirements.flatMap(({ id, untestable }) =>
    untestable ? [`${id} · ${impactNames[untestable.impact][language]}${colon[language]}${untestable.reason}`] : [],
  )
  return [
    ...section(words.requirements, matrix(requirements, language), language),
    ...section(words.untestable, limits, language),
    ...section(words.references, matrix(references, language), language),
    '',
    ...(requirements.length + failures.length === 0 ? [words.noRequirements] : []),
    ...failures.map(({ text }) => text),
    ...unknown.map(unknownRequirement),
  ]
}

export async function coverage(invocation: Invocation, { json }: { json?: boolean }): Promise<ExitCode> {
  const { terminal, runner, corpus, entries } = new Session(invocation)
  const { language } = terminal
  let started = 0
  const campaign = await runner.campaign(corpus, entries, {
    onStart: ({ id }) => terminal.progress(`${++started}/${entries.length} ${id}`),
  })
  terminal.progress('')
  const found = coverageAfter(corpus, campaign)
  const failures = found.failures.map(({ code, text }) => ({ code, message: text[language] }))
  await (json
    ? printJson(terminal, { ...found, failures, counts: countStates(found.requirements), verdict: campaign.verdict })
    : terminal.print([
        { text: corpus.name, style: 'bold' },
        ...coverageView(found, language),
        ...(campaign.verdict === 'passed' ? [] : [entries.length === 0 ? emptyCorpus : wordVerdict(campaign)]),
        { text: coverageVerdict(found)[language], style: found.complete ? 'green' : 'red' },
      ]))
  return exitFor(found.complete)
}
