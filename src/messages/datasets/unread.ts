/**
 * What the columns and rows that are not read may mean. Questions and notes go into reports, so they quote headers and never cells.
 * Only the labels of answers do, which stay on the Datasets screen.
 */
import type { Choice } from '../../model/datasets/preview.ts'
import type { Text } from '../../model/text.ts'
import { counted, formatNumber, inBoth, quoted } from '../format.ts'
import { columnList, type ColumnName } from './columns.ts'
import { wording, type Wording } from './files.ts'
import { rowList } from './notes.ts'
import { asSettingsSay } from './values.ts'

const theColumn = (column: ColumnName): Text => ({
  fr: `La colonne ${columnList([column]).fr}`,
  en: `The column ${columnList([column]).en}`,
})

const people = (count: number, row: number): Text => ({
  fr: `${counted(count, 'fr', 'salarié')} (${count > 1 ? 'dès la ' : ''}ligne ${row})`,
  en: `${counted(count, 'en', 'employee')} (${count > 1 ? 'from ' : ''}row ${row})`,
})

const orIgnore: Text = { fr: 'Sinon, la clé `ignore` l’écarte.', en: 'If not, the `ignore` key sets it aside.' }

export const laterDates = (column: ColumnName, count: number, row: number): Wording =>
  wording(
    'unread_exits',
    `${theColumn(column).fr} n’est pas lue, et donne une date postérieure à l’embauche pour ${people(count, row).fr}, et non pour tous. Sont-ce des dates de sortie ?`,
    `${theColumn(column).en} is not read, and gives a date after the hire for ${people(count, row).en}, and not for all. Are these exit dates?`,
  )

export const earlierDates = (column: ColumnName, count: number, row: number): Wording =>
  wording(
    'unread_service',
    `${theColumn(column).fr} n’est pas lue, et donne une date antérieure à l’embauche pour ${people(count, row).fr}. L’ancienneté court-elle depuis cette date ?`,
    `${theColumn(column).en} is not read, and gives a date before the hire for ${people(count, row).en}. Does service run from that date?`,
  )

export const statusColumn = (column: ColumnName, count: number, row: number): Wording =>
  wording(
    'unread_status',
    `${theColumn(column).fr} semble dire qui n’est plus en poste : ${people(count, row).fr}, sans date de sortie. Quelles valeurs sont celles des présents ?`,
    `${theColumn(column).en} seems to say who is no longer in service: ${people(count, row).en}, with no exit date. Which values are those of people in service?`,
  )

export const cancelledColumn = (column: ColumnName, count: number, row: number): Wording =>
  wording(
    'unread_status',
    `${theColumn(column).fr} n’est pas lue, et semble annuler ${counted(count, 'fr', 'mouvement')} (voir la ligne ${row}). Quelles valeurs faut-il garder ?`,
    `${theColumn(column).en} is not read, and seems to cancel ${counted(count, 'en', 'movement')} (see row ${row}). Which values are to be kept?`,
  )

export const keepOnly = (values: string[], empty: string): Text =>
  inBoth((language) => {
    const [verb, blank] = language === 'fr' ? ['Ne garder que', 'les cellules vides'] : ['Keep only', 'empty cells']
    return `${verb} ${values.map((value) => (value === empty ? blank : quoted(value, language))).join(', ')}`
  })

export const excludeRows = (rows: number[]): Text => ({ fr: `Exclure : ${rowList(rows).fr}`, en: `Exclude ${rowList(rows).en}` })

const leftOut = (rows: number[]): Text =>
  rows.length === 0
    ? { fr: 'aucune ligne n’est écartée', en: 'no row is left out' }
    : {
        fr: `${counted(rows.length, 'fr', 'ligne est écartée', 'lignes sont écartées')} (${rowList(rows).fr})`,
        en: `${counted(rows.length, 'en', 'row is', 'rows are')} left out (${rowList(rows).en})`,
      }

export const keptNote = (column: ColumnName, rows: number[]): Wording =>
  wording(
    'rows_kept',
    `D’après ${columnList([column]).fr}, ${leftOut(rows).fr}, ${asSettingsSay.fr}.`,
    `By ${columnList([column]).en}, ${leftOut(rows).en}, ${asSettingsSay.en}.`,
  )

export const blockOfLeavers = (row: number, rows: number[]): Wording =>
  wording(
    'block_of_leavers',
    `La ligne ${row} semble annoncer des salariés sortis, qui seraient évalués comme présents (${rowList(rows).fr}). Faut-il lire ce bloc ? Il se désigne par le texte de cette ligne.`,
    `Row ${row} seems to head people who have left, and who would be valued as in service (${rowList(rows).en}). Is that block to be read? It is named by the text of that row.`,
  )

export const blockChoice = (answer: 'skip' | 'read', name: string): Text =>
  answer === 'skip'
    ? { fr: `Écarter le bloc ${quoted(name, 'fr')}`, en: `Leave out the block ${quoted(name, 'en')}` }
    : { fr: 'Le lire comme le reste', en: 'Read it like the rest' }

export const skippedNote = (row: number, rows: number[]): Wording =>
  wording(
    'block_skipped',
    `Sous la ligne ${row}, ${leftOut(rows).fr}, ${asSettingsSay.fr}.`,
    `Under row ${row}, ${leftOut(rows).en}, ${asSettingsSay.en}.`,
  )

export const secondSalary = (column: ColumnName, read: ColumnName): Wording =>
  wording(
    'unread_salary',
    `${theColumn(column).fr} n’est pas lue, et ressemble à un autre salaire que ${columnList([read]).fr}. Entre-t-elle dans le calcul ? ${orIgnore.fr}`,
    `${theColumn(column).en} is not read, and looks like another salary than ${columnList([read]).en}. Does it count? ${orIgnore.en}`,
  )

export const secondPayment = (column: ColumnName, row: number): Wording =>
  wording(
    'unread_payment',
    `${theColumn(column).fr} n’est pas lue, et porte des montants (ligne ${row}). Sont-ils versés au titre du régime ? ${orIgnore.fr}`,
    `${theColumn(column).en} is not read, and holds amounts (row ${row}). Are they paid under the plan? ${orIgnore.en}`,
  )

export const periodColumn = (column: ColumnName, row: number): Wording =>
  wording(
    'unread_period',
    `${theColumn(column).fr} n’est pas lue, et donne pour certains salaires une autre période que leur en-tête (ligne ${row}). Dit-elle pour quelle période chaque salaire est exprimé ?`,
    `${theColumn(column).en} is not read, and gives some salaries another period than their header does (row ${row}). Does it say what period each salary is for?`,
  )

export const readPeriods = (column: ColumnName): Text => ({
  fr: `Convertir chaque salaire d’après ${columnList([column]).fr}`,
  en: `Convert each salary by ${columnList([column]).en}`,
})

export const periodNote = (column: ColumnName): Wording =>
  wording(
    'salary_period',
    `Chaque salaire vaut pour la période que donne ${columnList([column]).fr}.`,
    `Each salary is for the period that ${columnList([column]).en} gives.`,
  )

const figure = (value: number): Text => inBoth((language) => formatNumber(value, language, 8))

export const inMultiples = (multiple: number, row: number): Wording =>
  wording(
    'ambiguous_scale',
    `La ligne ${row} semble dire que les montants sont exprimés par ${figure(multiple).fr}. Faut-il les multiplier ?`,
    `Row ${row} seems to say that amounts are in units of ${figure(multiple).en}. Are they to be multiplied?`,
  )

export const scaleChoice = (scale: number): Choice => ({
  label:
    scale === 1
      ? { fr: 'Les lire tels quels', en: 'Read them as they are' }
      : { fr: `Multiplier par ${figure(scale).fr}`, en: `Multiply by ${figure(scale).en}` },
  patch: { scale },
})

export const scaleNote = (scale: number): Wording =>
  wording(
    'scale',
    `Les montants sont multipliés par ${figure(scale).fr}, ${asSettingsSay.fr}.`,
    `Amounts are multiplied by ${figure(scale).en}, ${asSettingsSay.en}.`,
  )

export const severalCurrencies = (header: string, row: number, otherRow: number): Wording =>
  wording(
    'several_currencies',
    `Dans ${quoted(header, 'fr')}, les montants des lignes ${row} et ${otherRow} sont d’une même entité, mais non d’une même devise. À quel cours convertir le second ?`,
    `In ${quoted(header, 'en')}, the amounts of rows ${row} and ${otherRow} are of one entity, and not in one currency. At what rate is the second converted?`,
  )

export const convertAt = (currency: string, rate: number): Text =>
  rate === 1
    ? { fr: `Ne pas convertir les montants en ${currency}`, en: `Leave amounts in ${currency} as they are` }
    : { fr: `1 ${currency} = ${figure(rate).fr} (parité fixe)`, en: `1 ${currency} = ${figure(rate).en} (fixed parity)` }

export const worthOfOne = (currency: string, main: string): Text => ({
  fr: `Cours de 1 ${currency}${main && ` en ${main}`}`,
  en: `Worth of 1 ${currency}${main && ` in ${main}`}`,
})

export const convertedNote = (currency: string, rate: number): Wording =>
  wording(
    'converted',
    `Dans les entités qui ont plusieurs devises, les montants en ${currency} sont multipliés par ${figure(rate).fr}, ${asSettingsSay.fr}.`,
    `In entities that have several currencies, amounts in ${currency} are multiplied by ${figure(rate).en}, ${asSettingsSay.en}.`,
  )
