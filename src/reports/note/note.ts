/** The note of IAS 19 §135-147 for one waterfall. */
import { anomalyNames } from '../../messages/anomalies/rules.ts'
import { period } from '../../messages/app/scenario.ts'
import { wordUnfrozen } from '../../messages/diff.ts'
import { formatDay, formatNumber, inBoth } from '../../messages/format.ts'
import { uncapitalised } from '../../messages/keys/tables.ts'
import { proofMeanings, wordOutcome } from '../../messages/proofs.ts'
import { colon } from '../../messages/reports/evidence.ts'
import { amountsIn } from '../../messages/terms.ts'
import * as say from '../../messages/year-end/note.ts'
import { wordJudgements, wordOpeningCheck } from '../../messages/year-end/statement.ts'
import type { Severity } from '../../model/results/anomaly.ts'
import { hasFigures } from '../../model/results/figures.ts'
import { proofOf } from '../../model/results/outcome.ts'
import type { WaterfallFigures } from '../../model/results/result.ts'
import { NOISE } from '../../model/results/statement.ts'
import { namesOf } from '../../model/terms/key.ts'
import type { Language, Text } from '../../model/text.ts'
import { VERSION } from '../../model/version.ts'
import type { Disclosure, Year } from '../../runner/disclosure.ts'
import { accountTables } from './accounts.ts'
import type { Note, NoteBlock } from './model.ts'
import { cashFlowTables, sensitivityTable } from './outlook.ts'
import { whole } from './rounding.ts'
import { termsTables } from './terms.ts'

const { noteWords: words, blanks } = say
const FAILURES_SHOWN = 3

const when = <T>(condition: unknown, ...items: T[]): T[] => (condition ? items : [])
const counts = (amount: number): boolean => Math.abs(amount) >= NOISE
const hasSurplus = ({ anomalyCounts }: Year): boolean => anomalyCounts.some(({ code }) => code === 'surplus')

/** Last year's figures, where they close on this opening. Its two sums differ in their last bits, and must round alike. */
function comparatives({ year, prior }: Disclosure): WaterfallFigures | undefined {
  if (!prior || !hasFigures(prior, 'waterfall')) return undefined
  const [{ opening }, { totals }] = [year.figures.totals, prior.figures]
  const closesThere = Math.abs(totals.closing - opening) <= 1e-12 * opening
  return closesThere ? { ...prior.figures, totals: { ...totals, closing: opening } } : undefined
}

/** Whoever opens the note learns first whether its figures are validated. */
function standing({ year, prior }: Disclosure, before: WaterfallFigures | undefined, language: Language): NoteBlock[] {
  const alarm = (text: Text): NoteBlock => ({ kind: 'paragraph', text: text[language], look: 'strong' })
  const proof = proofOf(year)
  const approval = year.golden?.approvals.at(-1)
  const unfrozen = year.golden?.diff?.unfrozen
  const verdict = proof && [
    say.passes(year.id, wordOutcome(year), proofMeanings[proof]),
    ...(approval ? [say.approvedBy(approval)] : []),
    ...(unfrozen ? [inBoth((each) => wordUnfrozen(unfrozen, each))] : []),
  ]
  const failures = year.failures.slice(0, FAILURES_SHOWN).map(({ text }) => text[language])
  const assetsDiffer = before && whole(before.totals.assets_closing ?? 0) !== whole(year.figures.totals.assets_opening ?? 0)
  return [
    ...(verdict
      ? [{ kind: 'paragraph', text: verdict.map((text) => text[language]).join(' '), look: 'note' } as const]
      : [alarm(say.doesNotPass(year.id)), { kind: 'list', items: failures } as const]),
    ...(prior && (!before || prior.status !== 'passed') ? [alarm(say.priorNotices[before ? 'fails' : 'absent'](prior.id))] : []),
    ...when(assetsDiffer, alarm(words.assetsDiffer)),
    { kind: 'paragraph', text: words.howToRead[language], look: 'note' },
  ]
}

function judgementsOf(year: Year, language: Language): string[] {
  const { totals } = year.figures
  const hasAssets = totals.assets_opening || totals.assets_closing
  const raised = (title: Text, wanted: Severity): string[] => {
    const found = year.anomalyCounts.filter(({ code, severity }) => severity === wanted && code !== 'surplus')
    const named = found.map(
      ({ code, count }) => `${anomalyNames[code][language].toLowerCase()} (${formatNumber(count, language)})`,
    )
    return when(named.length, `${title[language]}${colon[language]}${named.join(', ')}.`)
  }
  return [
    words.method[language],
    ...when(counts(totals.new_entrants), words.entrants[language]),
    ...wordJudgements(year.figures, language),
    ...when(totals.paid_outside_plan, say.paidOutside(totals.paid_outside_plan)[language]),
    ...when(counts(totals.curtailments) || counts(totals.disposals), words.notRemeasured[language]),
    ...when(hasSurplus(year), words.surplus[language]),
    ...when(hasAssets && (counts(totals.acquisitions) || counts(totals.disposals)), words.assetsInScope[language]),
    wordOpeningCheck(year, language) ?? words.notTied[language],
    ...raised(words.adjustments, 'acknowledged'),
    ...raised(words.warnings, 'warning'),
  ]
}

export function noteOf(disclosure: Disclosure, corpus: string, language: Language): Note {
  const { year } = disclosure
  const { totals, periods } = year.figures
  const before = comparatives(disclosure)
  const years = before ? [year.figures, before] : [year.figures]
  const { position, cost, reconciliations } = accountTables(years, language)
  const sensitivities = sensitivityTable(years, language)
  const isFunded = reconciliations.length > 1

  let rank = 0
  const section = (title: Text, paragraphs: string, ...blocks: NoteBlock[]): NoteBlock[] => [
    { kind: 'heading', level: 1, text: `${++rank}. ${title[language]} (${paragraphs})` },
    ...blocks,
  ]
  const remark = (text: Text): NoteBlock => ({ kind: 'paragraph', text: text[language], look: 'note' })
  const blank = (text: Text): NoteBlock => ({
    kind: 'blank',
    text: words.toComplete[language] + colon[language] + uncapitalised(text[language]),
  })
  const terms = (kind: 'basis' | 'plan'): NoteBlock[] => termsTables(kind, year.terms!, periods[0].entities, language)

  const parts = {
    accounts: [
      ...standing(disclosure, before, language),
      ...section(
        words.net,
        '§140',
        ...position,
        ...when(!isFunded, remark(words.unfunded)),
        ...when(counts(totals.method_change), remark(words.notRestated)),
        ...when(hasSurplus(year), blank(blanks.ceiling)),
      ),
      ...section(words.cost, '§120', cost),
      ...section(words.reconciliations, '§140-141', ...reconciliations),
      ...when(counts(totals.method_change), blank(blanks.policy)),
      ...when(isFunded, blank(blanks.classes)),
    ],
    terms: [
      ...section(words.plan, '§139', ...terms('plan'), blank(blanks.framework), blank(blanks.risks)),
      ...when(counts(totals.past_service_cost) || counts(totals.curtailments), blank(blanks.events)),
      ...section(words.assumptions, '§144', ...terms('basis')),
    ],
    outlook: [
      ...section(words.sensitivities, '§145', sensitivities, remark(words.sensitivityMethod)),
      ...when(year.hasUsualSensitivities, remark(words.usualSensitivities)),
      ...when(before && sensitivities.rows.some(({ values }) => values.at(-1) === null), blank(blanks.sizes)),
      ...section(words.cashFlows, '§146-147', ...cashFlowTables(years, language), remark(words.forecastBasis)),
      blank(blanks.funding),
      blank(blanks.contributions),
    ],
    judgements: section(words.judgements, '§135', { kind: 'list', items: judgementsOf(year, language) }),
  }
  const [{ from, to }] = periods
  const dates = period(formatDay(from, language), formatDay(to, language))
  const joined = (...texts: (Text | string | false | undefined)[]): string =>
    texts.flatMap((text) => (!text ? [] : typeof text === 'string' ? text : text[language])).join(' · ')
  const draft = year.status !== 'passed' && words.draft
  return {
    language,
    title: joined(words.title, draft),
    subtitle: joined(corpus, dates, year.currency && amountsIn(year.currency)),
    footer: joined(draft, words.subject, year.id, `Etalon ${VERSION}`),
    parts: namesOf(parts).map((part) => ({ name: say.noteSheets[part][language], blocks: parts[part] })),
  }
}
