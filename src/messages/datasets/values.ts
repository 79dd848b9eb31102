/** Dates, amounts and codes that a data file leaves open, and the settings' corrections. */
import type { answers, DateOrder, movementKinds, sexes } from '../../model/datasets/dataset.ts'
import type { Choice } from '../../model/datasets/preview.ts'
import type { Text } from '../../model/text.ts'
import { rowList } from './notes.ts'
import { fieldName, quotedList, wording, type Wording } from './files.ts'
import { formatNumber, quoted } from '../format.ts'
import { movementKindNames } from '../terms.ts'

export interface Example {
  text: string
  row: number
}

const orders: Record<DateOrder, Text> = {
  dmy: { fr: 'jour/mois/année', en: 'day/month/year' },
  mdy: { fr: 'mois/jour/année', en: 'month/day/year' },
}

export const orderChoice = (order: DateOrder): Choice => ({
  label:
    order === 'dmy'
      ? { fr: 'Le jour d’abord (31/12/2025)', en: 'Day first (31/12/2025)' }
      : { fr: 'Le mois d’abord (12/31/2025)', en: 'Month first (12/31/2025)' },
  patch: { date_order: order },
})

export const eitherOrder = ({ text, row }: Example): Wording =>
  wording(
    'ambiguous_dates',
    `La date ${text} (ligne ${row}) se lit aussi bien jour/mois que mois/jour, et aucune date du fichier ne tranche.`,
    `The date ${text} (row ${row}) reads day first or month first, and no date in the file decides.`,
  )

export const bothOrders = (dayFirst: Example, monthFirst: Example): Wording =>
  wording(
    'mixed_date_orders',
    `Les dates se contredisent : ${dayFirst.text} (ligne ${dayFirst.row}) commence par le jour, et ${monthFirst.text} (ligne ${monthFirst.row}) par le mois. Une fois l’ordre fixé, celles qui s’en écartent seront signalées.`,
    `The dates contradict each other: ${dayFirst.text} (row ${dayFirst.row}) has the day first, and ${monthFirst.text} (row ${monthFirst.row}) the month. Once the order is set, those that depart from it will be reported.`,
  )

export const asSettingsSay: Text = { fr: 'selon les réglages du fichier', en: 'as the file’s settings say' }

export function orderNote(order: DateOrder, because: Example | 'settings' | 'corpus'): Wording {
  const why =
    typeof because === 'object'
      ? { fr: `comme l’impose la ligne ${because.row}`, en: `as row ${because.row} requires` }
      : { settings: asSettingsSay, corpus: { fr: 'selon le réglage du corpus', en: 'as the corpus says' } }[because]
  return wording(
    'date_order',
    `Les dates sont lues ${orders[order].fr}, ${why.fr}.`,
    `Dates are read as ${orders[order].en}, ${why.en}.`,
  )
}

export const swappedDates = (field: string): Wording =>
  wording(
    'swapped_dates',
    `Dans ${fieldName(field).fr}, toutes les dates dont le jour dépasse 12 sont restées du texte, et aucune autre : Excel a sans doute inversé le jour et le mois de celles qu’il a converties.`,
    `In ${fieldName(field).en}, every date whose day is above 12 has stayed text, and no other: Excel has probably swapped the day and month of those that it converted.`,
  )

export const swapChoice = (swapped: boolean): Choice => ({
  label: swapped
    ? { fr: 'Rétablir le jour et le mois', en: 'Swap day and month back' }
    : { fr: 'Les dates sont justes', en: 'The dates are right' },
  patch: { swapped_dates: swapped },
})

export const swappedNote = wording(
  'swapped_dates',
  `Le jour et le mois des dates converties par Excel sont rétablis, ${asSettingsSay.fr}.`,
  `The day and month of the dates that Excel converted are swapped back, ${asSettingsSay.en}.`,
)

export const eveningDates = (row: number): Wording =>
  wording(
    'evening_dates',
    `Des dates portent une heure ronde de fin de journée, comme 23:00 (ligne ${row}). C’est ainsi que s’écrit minuit du lendemain une fois converti en temps universel : elles ont sans doute un jour de moins.`,
    `Some dates bear a round hour late in the day, such as 23:00 (row ${row}). That is how the next midnight is written once converted to universal time: they are probably a day early.`,
  )

export const dayEarlyChoice = (isEarly: boolean): Choice => ({
  label: isEarly ? { fr: 'Lire le lendemain', en: 'Read the next day' } : swapChoice(false).label,
  patch: { day_early: isEarly },
})

export const dayEarlyNote = wording(
  'evening_dates',
  `Les dates de fin de journée sont lues au lendemain, ${asSettingsSay.fr}.`,
  `Dates late in the day are read as the next day, ${asSettingsSay.en}.`,
)

export const serialNote = (system: string | undefined): Wording =>
  wording(
    'serial_dates',
    `Les nombres des colonnes de dates sont lus comme des numéros de série d’Excel${system ? `, calendrier ${system}` : ''}.`,
    `Numbers in date columns are read as Excel serial numbers${system ? `, in the ${system} system` : ''}.`,
  )

export const eitherNumber = (header: string, text: string, row: number): Wording =>
  wording(
    'ambiguous_number',
    `Dans ${quoted(header, 'fr')}, le séparateur de ${text} (ligne ${row}) peut marquer les milliers ou les décimales, et les autres valeurs de la colonne ne suffisent pas à trancher.`,
    `In ${quoted(header, 'en')}, the mark in ${text} (row ${row}) may set off thousands or decimals, and the column’s other values do not decide.`,
  )

export const barePercent = (header: string, value: number, row: number): Wording =>
  wording(
    'ambiguous_rates',
    `Dans ${quoted(header, 'fr')}, ${formatNumber(value, 'fr', 4)} (ligne ${row}) dépasse 1 et ne porte pas de signe %. Un taux d’activité s’écrit 0,8 ou 80\u00a0%, à moins que l’en-tête ne dise « % ».`,
    `In ${quoted(header, 'en')}, ${formatNumber(value, 'en', 4)} (row ${row}) is above 1 and has no % sign. An activity rate is written 0.8 or 80%, unless the header says “%”.`,
  )

const markNames = { ',': { fr: 'la virgule', en: 'the comma' }, '.': { fr: 'le point', en: 'the point' } }

export const decimalChoice = (decimal: ',' | '.', example: string): Choice => ({
  label: example.includes(decimal)
    ? { fr: `${example} a trois décimales`, en: `${example} has three decimals` }
    : { fr: `${example} vaut ${example.replace(/[.,]/, '')}`, en: `${example} is ${example.replace(/[.,]/, '')}` },
  patch: { decimal },
})

export function decimalNote(header: string, decimal: ',' | '.', stated: boolean): Wording {
  const why = stated ? asSettingsSay : { fr: 'comme le montrent ses autres valeurs', en: 'as its other values show' }
  return wording(
    'decimal_mark',
    `Dans ${quoted(header, 'fr')}, le séparateur décimal est ${markNames[decimal].fr}, ${why.fr}.`,
    `In ${quoted(header, 'en')}, the decimal mark is ${markNames[decimal].en}, ${why.en}.`,
  )
}

export const codeNames: Record<(typeof sexes | typeof movementKinds | typeof answers)[number], Text> = {
  M: { fr: 'Homme', en: 'Male' },
  F: { fr: 'Femme', en: 'Female' },
  ...movementKindNames,
  true: { fr: 'Oui', en: 'Yes' },
  false: { fr: 'Non', en: 'No' },
}

export const unknownCode = (field: string, meaning: string, known: readonly string[]): Wording =>
  wording(
    'invalid_settings',
    `Sous \`values.${field}\`, ${quoted(meaning, 'fr')} n’est pas l’une des valeurs possibles : ${known.join(', ')}.`,
    `Under \`values.${field}\`, ${quoted(meaning, 'en')} is none of the possible values: ${known.join(', ')}.`,
  )

export type ChangeKey = 'corrections' | 'exclude'

export interface Target {
  employee?: string
  row?: number
}

export function matchesNothing(key: ChangeKey, { employee, row }: Target): Wording {
  const fr = [employee && `le matricule ${quoted(employee, 'fr')}`, row && `la ligne ${row}`].filter(Boolean).join(' à ')
  const en = [employee && `employee ${quoted(employee, 'en')}`, row && `row ${row}`].filter(Boolean).join(' on ')
  return wording(
    'unmatched_adjustment',
    `La clé \`${key}\` des réglages vise ${fr}, que les données ne contiennent pas. Rectifiez ou retirez cette entrée.`,
    `The settings’ \`${key}\` names ${en}, which is not in the data. Mend or remove that entry.`,
  )
}

export const rowAlone = (key: ChangeKey, row: number): Wording =>
  wording(
    'ambiguous_adjustment',
    `La clé \`${key}\` des réglages ne désigne la ligne ${row} que par son numéro : après un tri, elle viserait quelqu’un d’autre. Vérifiez qui s’y trouve, et ajoutez son matricule par \`employee\`.`,
    `The settings’ \`${key}\` names row ${row} by its number alone: after a sort, it would fall on someone else. Check who is there, and add their id as \`employee\`.`,
  )

export const rowIsOf = (row: number, employee: string): Text => ({
  fr: `La ligne ${row} est bien celle de ${quoted(employee, 'fr')}`,
  en: `Row ${row} is indeed that of ${quoted(employee, 'en')}`,
})

export const matchesSeveral = (key: ChangeKey, employee: string, rows: number[]): Wording =>
  wording(
    'ambiguous_adjustment',
    `La clé \`${key}\` des réglages vise le matricule ${quoted(employee, 'fr')}, qui figure aux ${rowList(rows).fr}. Désignez-en une par \`row\`.`,
    `The settings’ \`${key}\` names employee ${quoted(employee, 'en')}, who is on ${rowList(rows).en}. Name one with \`row\`.`,
  )

export const changedTwice = (key: ChangeKey, row: number): Wording =>
  wording(
    'ambiguous_adjustment',
    `Deux entrées de la clé \`${key}\` des réglages portent sur la même donnée de la ligne ${row}. N’en gardez qu’une.`,
    `Two entries of the settings’ \`${key}\` bear on the same data of row ${row}. Keep one.`,
  )

export const unreadableCorrection = (field: string, text: string): Wording =>
  wording(
    'invalid_settings',
    `La correction de \`${field}\` en ${quoted(text, 'fr')} est illisible ou équivoque. Écrivez une date 2025-12-31, et un montant sans séparateur de milliers.`,
    `The correction of \`${field}\` to ${quoted(text, 'en')} is unreadable or ambiguous. Write a date as 2025-12-31, and an amount without thousands separators.`,
  )

export const entityContradicted = (key: string, named: string[]): Wording =>
  wording(
    'entity_contradicted',
    `Ce fichier est donné pour l’entité ${quoted(key, 'fr')}, mais sa propre colonne indique ${quotedList(named).fr}. Vérifiez \`files\` dans le scénario, ou écartez cette colonne par la clé \`ignore\` des réglages.`,
    `This file is given for the entity ${quoted(key, 'en')}, but its own column says ${quotedList(named).en}. Check \`files\` in the scenario, or set that column aside with the settings’ \`ignore\` key.`,
  )

export const nobodyNote = (key: string): Wording =>
  wording(
    'entity_without_employees',
    `Le fichier ne contient aucun salarié : l’entité ${quoted(key, 'fr')} ne compte pour rien dans les chiffres.`,
    `The file holds no employee: the entity ${quoted(key, 'en')} counts for nothing in the figures.`,
  )

export const entityRenamedNote = (key: string, named: string): Wording =>
  wording(
    'entity_renamed',
    `L’entité que le fichier appelle ${quoted(named, 'fr')} prend le nom ${quoted(key, 'fr')} que lui donne le scénario.`,
    `The entity that the file calls ${quoted(named, 'en')} takes the name ${quoted(key, 'en')} that the scenario gives it.`,
  )
