/** Words of the basis and plan forms, and their tables read back in words. */
import { basisKeys } from '../../model/terms/basis.ts'
import { benefitKeys } from '../../model/terms/benefit.ts'
import { planKeys } from '../../model/terms/plan.ts'
import type { Attribution, Cause } from '../../model/terms/terms.ts'
import type { Language, Text } from '../../model/text.ts'
import { counted, formatNumber, formatPercent } from '../format.ts'
import { namesIn } from '../terms.ts'

export const basisWords = {
  oneRate: { fr: 'Taux unique', en: 'One rate' },
  curveFile: { fr: 'Courbe importée', en: 'Imported curve' },
  fromAge: { fr: 'Dès l’âge de', en: 'From age' },
  fromService: { fr: 'Dès (années)', en: 'From (years)' },
  term: { fr: 'Maturité (ans)', en: 'Term (years)' },
  rate: { fr: 'Taux', en: 'Rate' },
  oneTable: { fr: 'Une table pour tous', en: 'One table for all' },
  bySex: { fr: 'Une table par sexe', en: 'One for each sex' },
  noMortality: { fr: 'Aucune mortalité', en: 'No mortality' },
  adjustTable: { fr: 'Provenance et ajustements', en: 'Provenance and adjustments' },
  inYears: { fr: 'en années', en: 'in years' },
  noDefault: {
    fr: 'Les six hypothèses sont obligatoires, même nulles\u00a0: aucune n’a de valeur implicite.',
    en: 'All six assumptions are required, even as 0: none has a silent default.',
  },
  addCategory: { fr: 'Ajouter une catégorie', en: 'Add a category' },
  changeAssumption: { fr: 'Remplacer une hypothèse', en: 'Replace an assumption' },
  importTable: {
    fr: 'Les courbes et les tables s’importent dans Données.',
    en: 'Curves and tables are imported under Datasets.',
  },
  source: { fr: 'Source', en: 'Source' },
  checked: { fr: 'Vérification', en: 'Checked' },
} satisfies Record<string, Text>

export const planWords = {
  scale: { fr: 'Barème', en: 'Scale' },
  addScale: { fr: 'Ajouter un barème', en: 'Add a scale' },
  monthsAYear: { fr: 'Mois par année', en: 'Months a year' },
  months: { fr: 'Mois de salaire', en: 'Months of salary' },
  serviceAxis: { fr: 'Ancienneté au départ (années)', en: 'Service at exit (years)' },
  chart: { fr: 'Mois de salaire dus selon l’ancienneté', en: 'Months of salary due, by service' },
  noChart: { fr: 'La courbe se trace dès que le barème est complet.', en: 'The curve is drawn once the scale is complete.' },
  overallLimits: { fr: 'Limites du plus favorable', en: 'Limits on the best' },
  limits: { fr: 'Limites', en: 'Limits' },
  asGeneral: { fr: 'Comme le régime général', en: 'As in the general plan' },
  ownBenefits: {
    fr: 'Prestations propres à la catégorie (elles remplacent toutes celles du régime)',
    en: 'Benefits of its own (they replace all those of the plan)',
  },
} satisfies Record<string, Text>

export const paysOn: Record<Cause, Text> = {
  retirement: { fr: 'Indemnité de départ à la retraite', en: 'Benefit on retirement' },
  death: { fr: 'Indemnité en cas de décès', en: 'Benefit on death' },
  withdrawal: { fr: 'Indemnité de départ avant la retraite', en: 'Benefit on withdrawal' },
  dismissal: { fr: 'Indemnité de licenciement', en: 'Benefit on dismissal' },
}

export const roundingNames = namesIn(basisKeys.age_rounding.options)
export const countingNames = namesIn(planKeys.service.options)
export const attributionNotes = Object.fromEntries(
  Object.entries(benefitKeys.attribution.options).map(([name, { note }]) => [name, note as Text]),
) as Record<Attribution, Text>

const yearsOf = (count: number, language: Language): string =>
  language === 'fr' ? `${formatNumber(count, 'fr')} ${count < 2 ? 'an' : 'ans'}` : counted(count, 'en', 'year')

function monthsOf(count: number, language: Language): string {
  return `${formatNumber(count, language, 4)} ${language === 'fr' ? 'mois' : count > 0 && count <= 1 ? 'month' : 'months'}`
}

function ordinal(rank: number, language: Language): string {
  if (language === 'fr') return rank === 1 ? '1re' : `${rank}e`
  const suffixes: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' }
  return `${rank}${suffixes[new Intl.PluralRules('en', { type: 'ordinal' }).select(rank)] ?? 'th'}`
}

/** A key is service already completed, so band 5 begins with the 6th year, as agreements word it. */
function bandSpan(start: number, next: number | undefined, language: Language): string {
  const say = (fr: string, en: string): string => (language === 'fr' ? fr : en)
  if (next === undefined && start === 0) return say('Chaque année', 'Each year')
  if (!Number.isInteger(start) || !Number.isInteger(next ?? 0)) {
    const [from, to] = [start, next ?? 0].map((count) => yearsOf(count, language))
    return next === undefined ? say(`Au-delà de ${from}`, `Beyond ${from}`) : say(`De ${from} à ${to}`, `From ${from} to ${to}`)
  }
  const [first, last] = [start + 1, next ?? 0].map((rank) => ordinal(rank, language))
  if (next === undefined) return say(`À partir de la ${first} année`, `From the ${first} year on`)
  return next === start + 1
    ? say(`La ${first} année`, `The ${first} year`)
    : say(`De la ${first} à la ${last} année`, `${first} to ${last} year`)
}

export function wordBand(start: number, months: number, next: number | undefined, language: Language): string {
  const [span, earned] = [bandSpan(start, next, language), monthsOf(months, language)]
  return language === 'fr' ? `${span}\u00a0: ${earned} par an` : `${span}: ${earned} a year`
}

export function wordStep(start: number, months: number, _next: number | undefined, language: Language): string {
  const [service, earned] = [yearsOf(start, language), monthsOf(months, language)]
  return language === 'fr'
    ? `Dès ${service} d’ancienneté\u00a0: ${earned} en tout`
    : `From ${service} of service: ${earned} in all`
}

export function wordRateFrom(start: number, rate: number, next: number | undefined, language: Language): string {
  const [from, share] = [formatNumber(start, language), formatPercent(rate, language)]
  if (next === undefined)
    return language === 'fr' ? `Dès ${yearsOf(start, 'fr')}\u00a0: ${share} par an` : `From ${from} on: ${share} a year`
  return language === 'fr'
    ? `De ${from} à moins de ${yearsOf(next, 'fr')}\u00a0: ${share} par an`
    : `From ${from} to under ${formatNumber(next, 'en')}: ${share} a year`
}
