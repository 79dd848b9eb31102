/** What is wrong with a mortality table or a curve. */
import type { Choice } from '../../model/datasets/preview.ts'
import type { DatasetSettings } from '../../model/datasets/settings.ts'
import type { Text } from '../../model/text.ts'
import { fieldName, wording, type Wording } from './files.ts'
import { formatNumber, quoted } from '../format.ts'
import { fieldNames } from '../terms.ts'

function keyName(field: 'age' | 'term', key: number): Text {
  const [fr, en] = [formatNumber(key, 'fr', 4), formatNumber(key, 'en', 4)]
  return field === 'age' ? { fr: `l’âge ${fr}`, en: `age ${en}` } : { fr: `la maturité ${fr}`, en: `term ${en}` }
}

const invalid = (fr: string, en: string): Wording => wording('invalid_table', fr, en)

export const emptyTable = invalid('La table ne donne aucun taux.', 'The table gives no rate.')

export const joinedColumns = (field: string): Wording =>
  wording(
    'invalid_settings',
    `Sous \`columns\`, \`${field}\` a trop de colonnes. Seuls \`lx\` et \`qx\` en prennent deux : les hommes, puis les femmes.`,
    `Under \`columns\`, \`${field}\` has too many columns. Only \`lx\` and \`qx\` take two: men, then women.`,
  )

export const unreadableFigure = (field: string, text: string, row: number): Wording =>
  invalid(
    `À la ligne ${row}, ${quoted(text, 'fr')} n’est pas une valeur possible pour ${fieldName(field).fr}.`,
    `On row ${row}, ${quoted(text, 'en')} is no possible value for ${fieldName(field).en}.`,
  )

export const keyTwice = (field: 'age' | 'term', key: number, first: number, second: number): Wording =>
  invalid(
    `La table donne deux fois ${keyName(field, key).fr}, aux lignes ${first} et ${second}. Un fichier ne contient qu’une table, ou une colonne par sexe.`,
    `The table gives ${keyName(field, key).en} twice, on rows ${first} and ${second}. A file holds one table only, or a column for each sex.`,
  )

export const tableGap = (field: 'age' | 'term', key: number): Wording =>
  invalid(
    `La table n’a pas de valeur pour ${keyName(field, key).fr}. Complétez-la d’après sa source${field === 'term' ? ', ou retirez cette ligne' : ''}.`,
    `The table has no value for ${keyName(field, key).en}. Complete it from its source${field === 'term' ? ', or remove that row' : ''}.`,
  )

export const survivorsRise = (age: number): Wording =>
  invalid(
    `Le nombre de survivants (lx) augmente à l’âge ${age}. Vérifiez cet âge et le précédent d’après la source de la table.`,
    `The number of survivors (lx) rises at age ${age}. Check that age and the one before against the table’s source.`,
  )

export const negativeSurvivors = (age: number): Wording =>
  invalid(`Le nombre de survivants (lx) est négatif à l’âge ${age}.`, `The number of survivors (lx) is negative at age ${age}.`)

export const rateOutside = (age: number, text: string): Wording =>
  invalid(
    `À l’âge ${age}, ${text} ne donne pas un taux de décès (qx) compris entre 0 et 1.`,
    `At age ${age}, ${text} does not give a death rate (qx) between 0 and 1.`,
  )

export const discountOutside = (term: number, text: string): Wording =>
  invalid(
    `Pour ${keyName('term', term).fr}, ${text} ne donne pas un taux compris entre −10\u00a0% et 50\u00a0%.`,
    `For ${keyName('term', term).en}, ${text} does not give a rate between −10% and 50%.`,
  )

export const ratesTooHigh = wording(
  'ambiguous_rates',
  'Lus comme des fractions, ces taux de décès dépassent 20\u00a0% par an avant 60 ans. Sont-ils en pour cent ou en pour mille ?',
  'Read as fractions, these death rates pass 20% a year before age 60. Are they in percent or per mille?',
)

export const ratesTooLow = wording(
  'ambiguous_rates',
  'Dans l’unité que donne leur en-tête, ces taux de décès sont presque nuls jusqu’à 60 ans. Dans quelle unité sont-ils ?',
  'In the unit that their header gives, these death rates are next to nothing up to age 60. What unit are they in?',
)

export const factorsOrRates = wording(
  'ambiguous_rates',
  'Ces valeurs décroissent à partir de 1 environ, comme des facteurs d’actualisation. En sont-ils, ou sont-ce des taux en pour cent ?',
  'These figures fall from about 1, as discount factors do. Are they factors, or rates in percent?',
)

export const otherFigures = (header: string, field: 'lx' | 'qx'): Wording =>
  field === 'lx'
    ? invalid(
        `Les valeurs de ${quoted(header, 'fr')} croissent avec l’âge : ce sont des taux de décès (qx), non des survivants (lx).`,
        `The figures of ${quoted(header, 'en')} rise with age: they are death rates (qx), not survivors (lx).`,
      )
    : invalid(
        `Les valeurs de ${quoted(header, 'fr')} décroissent avec l’âge, ce que ne font pas des taux de décès (qx). Sont-ce des survivants (lx) ?`,
        `The figures of ${quoted(header, 'en')} fall with age, which death rates (qx) do not. Are they survivors (lx)?`,
      )

export const secondTable = (header: string): Wording =>
  wording(
    'ambiguous_column',
    `La colonne ${quoted(header, 'fr')} ressemble à une seconde table, peut-être celle des femmes. Que faut-il lire ?`,
    `The column ${quoted(header, 'en')} looks like a second table, perhaps that of women. What is to be read?`,
  )

const bySex = ([men, women]: string[]): Text => ({
  fr: `${quoted(men, 'fr')} pour les hommes et ${quoted(women, 'fr')} pour les femmes`,
  en: `${quoted(men, 'en')} for men and ${quoted(women, 'en')} for women`,
})

export function readTable(field: 'lx' | 'qx', headers: string[]): Text {
  const read =
    headers.length > 1
      ? bySex(headers)
      : { fr: `${quoted(headers[0], 'fr')} pour tous`, en: `${quoted(headers[0], 'en')} for everybody` }
  return { fr: `${fieldNames[field].fr} : ${read.fr}`, en: `${fieldNames[field].en}: ${read.en}` }
}

export const bothSexesNote = (headers: string[]): Wording =>
  wording('both_sexes', `La table est lue dans ${bySex(headers).fr}.`, `The table is read from ${bySex(headers).en}.`)

export function excludedPoint(row: number, field: 'age' | 'term', key: number): Wording {
  const of = Number.isNaN(key) ? { fr: '', en: '' } : { fr: ` (${keyName(field, key).fr})`, en: ` (${keyName(field, key).en})` }
  return wording(
    'excluded_row',
    `La ligne ${row}${of.fr} est écartée, selon les réglages du fichier.`,
    `Row ${row}${of.en} is left out, as the file’s settings say.`,
  )
}

export const percentOrFraction = (text: string, row: number): Wording =>
  wording(
    'ambiguous_rates',
    `Le taux ${text} (ligne ${row}) peut être un pourcentage ou une fraction.`,
    `The rate ${text} (row ${row}) may be a percentage or a fraction.`,
  )

export const survivorsOrRates = (age: number): Wording =>
  wording(
    'ambiguous_column',
    `La table donne des survivants (lx) et des taux de décès (qx), qui divergent à l’âge ${age}. Lesquels faut-il lire ?`,
    `The table gives survivors (lx) and death rates (qx), which disagree at age ${age}. Which are to be read?`,
  )

export const readOnly = (header: string): Text => ({ fr: `Lire ${quoted(header, 'fr')}`, en: `Read ${quoted(header, 'en')}` })

export const survivorsNote = wording(
  'survivors',
  'La table est lue d’après ses survivants (lx), avec lesquels ses taux de décès (qx) concordent.',
  'The table is read from its survivors (lx), with which its death rates (qx) agree.',
)

type RateUnit = NonNullable<DatasetSettings['rates']>

const units: Record<RateUnit, Text> = {
  percent: { fr: 'en pour cent (5 pour 5\u00a0%)', en: 'in percent (5 for 5%)' },
  per_mille: { fr: 'en pour mille (50 pour 5\u00a0%)', en: 'per mille (50 for 5%)' },
  per_10000: { fr: 'pour 10\u00a0000 (500 pour 5\u00a0%)', en: 'per 10,000 (500 for 5%)' },
  per_100000: { fr: 'pour 100\u00a0000 (5\u00a0000 pour 5\u00a0%)', en: 'per 100,000 (5,000 for 5%)' },
  discount_factor: {
    fr: 'en facteurs d’actualisation (0,952 pour 5\u00a0% à un an)',
    en: 'as discount factors (0.952 for 5% at one year)',
  },
  fraction: { fr: 'en fractions (0,05 pour 5\u00a0%)', en: 'as fractions (0.05 for 5%)' },
}

export const unitChoice = (rates: RateUnit): Choice => ({
  label: { fr: `Taux ${units[rates].fr}`, en: `Rates ${units[rates].en}` },
  patch: { rates },
})

export const unitNote = (unit: RateUnit): Wording =>
  wording('rate_unit', `Les taux sont lus ${units[unit].fr}.`, `Rates are read ${units[unit].en}.`)

export const monthsNote = wording('term_unit', 'Les maturités sont lues en mois.', 'Terms are read in months.')
