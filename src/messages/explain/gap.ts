/** An explained gap, as the terminal, the window and the memo all word it. */
import type { BridgeLine } from '../../model/results/bridge.ts'
import type { Explanation, Finding, PricedStep } from '../../model/results/explanation.ts'
import { reconciled, type Assessment, type ExplainedGap } from '../../model/results/gap.ts'
import { isSample } from '../../model/results/outcome.ts'
import type { Language, Text } from '../../model/text.ts'
import { counted, currencyDecimals, formatNumber, formatPercent } from '../format.ts'
import { comparisonWords, lineNames } from '../reports/comparison.ts'
import { colon } from '../reports/evidence.ts'
import { wordChange, wordChangeDetail } from './steps.ts'

export const gapWords = {
  explain: { fr: 'Expliquer l’écart', en: 'Explain the gap' },
  explanation: { fr: 'Explication', en: 'Explanation' },
  bridge: { fr: 'De notre chiffre au leur', en: 'From our figure to theirs' },
  steps: { fr: 'Ce que l’autre calcul semble faire', en: 'What the other calculation seems to do' },
  step: { fr: 'Différence', en: 'Difference' },
  kind: { fr: 'Nature', en: 'Kind' },
  effect: { fr: 'Effet', en: 'Effect' },
  order: {
    fr: 'Chaque effet se mesure une fois les précédents appliqués\u00a0: leur somme ne dépend pas de l’ordre, leur partage si.',
    en: 'Each effect is measured once those above it are made: their sum does not depend on the order, but their split does.',
  },
  equally: { fr: 'Convient aussi bien', en: 'Fits equally' },
  outliers: { fr: 'Salariés atypiques', en: 'Outliers' },
  outliersMeaning: {
    fr: 'Les différences ci-dessus ne rendent pas compte de leur chiffre\u00a0: l’autre calcul a sans doute d’autres données pour eux.',
    en: 'The differences above do not account for their figures: the other calculation probably has other data for them.',
  },
  afterSteps: { fr: 'Etalon, ajusté', en: 'Etalon, adjusted' },
  cause: { fr: 'Cause probable chez eux', en: 'Likely cause on their side' },
  unexplained: { fr: 'Inexpliqué', en: 'Unexplained' },
  left: { fr: 'Ce qui reste', en: 'What is left' },
  leftByAge: { fr: 'Reste par âge', en: 'Left, by age' },
  leftByService: { fr: 'Reste par ancienneté', en: 'Left, by service' },
  notCompared: { fr: 'Non comparés', en: 'Not compared' },
  suggestion: {
    fr: 'C’est une suggestion, à confirmer auprès de l’auteur de l’autre calcul. Elle ne change aucun verdict.',
    en: 'This is a suggestion, to be confirmed with the author of the other calculation. It changes no verdict.',
  },
  materiality: { fr: 'Seuil de signification', en: 'Materiality' },
  caseTitle: { fr: 'Avec les choix de l’autre calcul', en: 'With the other calculation’s choices' },
} satisfies Record<string, Text>

/** The names of the two cases that adopting a gap's steps makes. */
export const caseNames = {
  original: { fr: 'origine', en: 'original' },
  explained: { fr: 'explique', en: 'explained' },
} satisfies Record<string, Text>

export const gapVerdicts: Record<Finding, Text> = {
  explained: { fr: 'Écart expliqué', en: 'Gap explained' },
  tolerated: { fr: 'Écart toléré, avec un reste inexpliqué', en: 'Gap within tolerance, with an unexplained remainder' },
  partly: { fr: 'Écart expliqué en partie', en: 'Gap partly explained' },
  unexplained: { fr: 'Écart inexpliqué', en: 'Gap unexplained' },
}

export const valuationsTried = (count: number): Text => ({
  fr: `${counted(count, 'fr', 'évaluation essayée', 'évaluations essayées')}…`,
  en: `${counted(count, 'en', 'valuation')} tried…`,
})

export const adoptedAs = (id: string): Text => ({ fr: `Cas ajouté\u00a0: ${id}`, en: `Case added: ${id}` })

export interface Money {
  amount(value: number): string
  signed(value: number): string
}

/** A gap of less than one unit keeps its cents. */
export function moneyWith(decimals: number, language: Language): Money {
  const digitsOf = (value: number): number => (Math.abs(value) >= 0.005 && Math.abs(value) < 1 ? Math.max(2, decimals) : decimals)
  // The narrow space that French sets between thousands all but vanishes in a sentence.
  const amount = (value: number): string =>
    formatNumber(value, language, digitsOf(value), digitsOf(value)).replaceAll('\u202f', '\u00a0')
  return { amount, signed: (value) => (value >= 0.5 / 10 ** digitsOf(value) ? '+' : '') + amount(value) }
}

/** Beside such a total, cents are only clutter. */
const LARGE = 1e6

export function moneyIn({ outcome, explanation: { columns, field } }: ExplainedGap, language: Language): Money {
  return moneyWith(columns[field].ours >= LARGE ? 0 : currencyDecimals(outcome.currency), language)
}

/** The same bridge for several figures, side by side: each line's label, then its amounts. */
export function bridgeRows(columns: BridgeLine[][], { amount, signed }: Money): string[][] {
  return columns[0].map(({ label }, rank, all) => [
    label,
    ...columns.map((column) => (rank === 0 || rank === all.length - 1 ? amount : signed)(column[rank].amount)),
  ])
}

export interface GapLine extends BridgeLine {
  step?: PricedStep
}

/** From our figure to theirs, over the employees on both sides. */
export function gapLines({ steps, outliers, columns }: Explanation, field: string, language: Language): GapLine[] {
  const ends = columns[field]
  return [
    { label: comparisonWords.ours[language], amount: ends.ours },
    ...steps.map((step) => ({ label: wordChange(step, language), amount: step.effects[field], step })),
    ...(outliers.length > 0 ? [{ label: gapWords.outliers[language], amount: ends.outliers }] : []),
    { label: gapWords.unexplained[language], amount: ends.unexplained.net },
    { label: comparisonWords.theirs[language], amount: ends.theirs },
  ]
}

/** What a step means, what our side does instead, and what would fit as well in its place. */
export function stepNotes(step: PricedStep, { outcome }: ExplainedGap, language: Language): string[] {
  const others = step.alternatives.map((other) => wordChange(other, language))
  const equally = others.length > 0 ? `${gapWords.equally[language]} — ${others.join(' / ')}.` : ''
  return [wordChangeDetail(step, outcome.terms![0], language), equally].filter(Boolean)
}

function wordDirection(gap: ExplainedGap, language: Language): string {
  const [{ currency }, { columns, field, compared }] = [gap.outcome, gap.explanation]
  const { ours, theirs } = columns[field]
  const { amount } = moneyIn(gap, language)
  const people =
    language === 'fr' ? counted(compared, 'fr', 'salarié comparé', 'salariés comparés') : counted(compared, 'en', 'employee')
  if (amount(theirs - ours) === amount(0))
    return { fr: `Pour ${people}, les deux totaux sont égaux.`, en: `For the ${people} compared, both totals are the same.` }[
      language
    ]
  const share = ours === 0 ? '' : ` (${formatPercent(Math.abs(theirs / ours - 1), language, 2)})`
  const by = `${amount(Math.abs(theirs - ours))}${currency ? `\u00a0${currency}` : ''}${share}`
  return {
    fr: `Pour ${people}, l’autre calcul est ${theirs > ours ? 'supérieur' : 'inférieur'} au nôtre de ${by}.`,
    en: `For the ${people} compared, the other calculation is ${by} ${theirs > ours ? 'above' : 'below'} ours.`,
  }[language]
}

function wordFinding({ verdict, isTolerated, steps, outliers, rest }: Explanation): Text {
  const made = { fr: counted(steps.length, 'fr', 'différence'), en: counted(steps.length, 'en', 'difference') }
  const but =
    outliers.length === 0
      ? { fr: '', en: '' }
      : {
          fr: `, sauf ${counted(outliers.length, 'fr', 'salarié atypique', 'salariés atypiques')}`,
          en: `, but for ${counted(outliers.length, 'en', 'outlier')}`,
        }
  const past = { fr: counted(rest.pastTolerance, 'fr', 'salarié'), en: counted(rest.pastTolerance, 'en', 'employee') }
  if (steps.length === 0 && isTolerated)
    return {
      fr: `Aucun changement qu’Etalon connaisse n’en rend compte, mais chacun est dans la tolérance${but.fr}.`,
      en: `No change that Etalon knows accounts for it, though everyone is within tolerance${but.en}.`,
    }
  if (steps.length === 0 && verdict === 'explained')
    return {
      fr: `Aucune différence de méthode ou d’hypothèse n’apparaît\u00a0: chacun est dans la tolérance${but.fr}.`,
      en: `No difference of method or assumption shows: everyone is within tolerance${but.en}.`,
    }
  if (steps.length === 0)
    return {
      fr: `Aucun changement qu’Etalon connaisse n’en rend compte, et il reste ${past.fr} hors tolérance.`,
      en: `No change that Etalon knows accounts for it, which leaves ${past.en} past the tolerance.`,
    }
  if (verdict === 'explained')
    return {
      fr: `Avec ${made.fr}, Etalon retrouve le chiffre de chacun dans la tolérance${but.fr}.`,
      en: `With ${made.en}, Etalon gives everyone’s figure within tolerance${but.en}.`,
    }
  const isHalved = verdict === 'partly'
  return {
    fr: `Avec ${made.fr}, l’écart brut baisse ${isHalved ? 'au moins de moitié' : 'de moins de moitié'}, et il reste ${past.fr} hors tolérance.`,
    en: `With ${made.en}, the gross gap falls by ${isHalved ? 'half or more' : 'less than half'}, which leaves ${past.en} past the tolerance.`,
  }
}

export const wordGap = (gap: ExplainedGap, language: Language): string =>
  `${wordDirection(gap, language)} ${wordFinding(gap.explanation)[language]}`

export function wordRest(gap: ExplainedGap, language: Language): string {
  const { columns, outliers, field } = gap.explanation
  const { amount, signed } = moneyIn(gap, language)
  const [net, gross] = [signed(columns[field].unexplained.net), amount(columns[field].unexplained.gross)]
  return {
    fr: `${outliers.length > 0 ? 'Hors salariés atypiques, il' : 'Il'} reste ${net} d’écart net, et ${gross} d’écart brut (sans les signes).`,
    en: `${outliers.length > 0 ? 'Outliers aside, a' : 'A'} net gap of ${net} is left, and a gross gap (without signs) of ${gross}.`,
  }[language]
}

/** Those whom the bridge leaves out, a line for each reason. */
export function notComparedLines(gap: ExplainedGap, language: Language): string[] {
  const { comparison } = gap.outcome
  const { amount } = moneyIn(gap, language)
  const lines = reconciled(gap)
    .lines.slice(1)
    .map(({ kind, count, ours, theirs }) => {
      const amounts = {
        fr: `${amount(ours)} chez nous, ${amount(theirs)} chez eux`,
        en: `ours ${amount(ours)}, theirs ${amount(theirs)}`,
      }
      return `${lineNames[kind][language]}${colon[language]}${formatNumber(count, language)} (${amounts[language]}).`
    })
  if (!isSample(comparison)) return lines
  const [count, share] = [comparison!.onlyOurs.count, formatPercent(1 - (comparison!.share ?? 1), language, 1)]
  const sample = {
    fr: `Hors échantillon\u00a0: ${counted(count, 'fr', 'salarié')}, soit ${share} de l’engagement. Rien n’y est extrapolé.`,
    en: `Outside the sample: ${counted(count, 'en', 'employee')}, or ${share} of the obligation. Nothing is extrapolated to them.`,
  }
  return [sample[language], ...lines]
}

/** Two sentences: the whole gap, then what no step accounts for. */
export function wordAssessment(gap: ExplainedGap, { whole, left, threshold }: Assessment, language: Language): string {
  if (threshold === null) return ''
  const { amount, signed } = moneyIn(gap, language)
  const stands = (value: number): Text =>
    Math.abs(value) < threshold
      ? { fr: 'est inférieur au', en: 'is below' }
      : { fr: 'atteint ou dépasse le', en: 'is at or above' }
  return {
    fr: `L’écart total, ${signed(whole)}, ${stands(whole).fr} seuil de signification de ${amount(threshold)}. Ce que les différences trouvées n’expliquent pas, ${amount(left)} sans les signes, ${stands(left).fr} seuil.`,
    en: `The whole gap, ${signed(whole)}, ${stands(whole).en} the materiality of ${amount(threshold)}. What the differences found do not account for, ${amount(left)} without signs, ${stands(left).en} it.`,
  }[language]
}

export const howToAdopt = (id: string): Text => ({
  fr: `Pour en faire un cas\u00a0: etalon explain ${id} --adopt`,
  en: `To make a case of it: etalon explain ${id} --adopt`,
})
