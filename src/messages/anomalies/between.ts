/** The messages of the anomalies between two photos. `from` and `to` are the photos' dates; `other` is the earlier row. */
import type { BetweenPhotosCode } from '../../model/results/anomaly.ts'
import type { Text } from '../../model/text.ts'
import { counted } from '../format.ts'
import { movementKindNames } from '../terms.ts'
import type { Phrases, Wording } from './phrases.ts'

const kindNames: Record<string, Text> = {
  ...movementKindNames,
  exit: { fr: 'sortie sans motif indiqué', en: 'exit of no stated cause' },
}

export function movement({ details, language, day }: Phrases): string {
  const kind = kindNames[details.kind][language].toLowerCase()
  return details.date === undefined ? kind : `${kind} ${language === 'fr' ? 'le' : 'on'} ${day('date')}`
}

/** Both values, each with its photo. */
function change(p: Phrases, value: (key: string) => string): string {
  return p.language === 'fr'
    ? `${value('before')} dans la photo du ${p.day('from')} (${p.other}), contre ${value === p.day ? 'le ' : ''}${value('after')} dans celle du ${p.day('to')}`
    : `${value('before')} in the photo of ${p.day('from')} (${p.other}), and ${value('after')} in that of ${p.day('to')}`
}

const orAcknowledge: Text = { fr: 'ou justifiez l’anomalie sous acknowledge', en: 'or give the reason under acknowledge' }
const mendEither: Text = {
  fr: `Corrigez la photo erronée, ${orAcknowledge.fr}.`,
  en: `Correct the photo that is wrong, ${orAcknowledge.en}.`,
}

export const betweenPhotosWordings: Record<BetweenPhotosCode, Wording> = {
  birth_date_changed: {
    fr: (p) => [`${p.who} : la date de naissance est le ${change(p, p.day)}.`, mendEither.fr],
    en: (p) => [`${p.who}: the birth date is ${change(p, p.day)}.`, mendEither.en],
  },
  sex_changed: {
    fr: (p) => [`${p.who} : le sexe est ${change(p, p.name)}.`, mendEither.fr],
    en: (p) => [`${p.who}: the sex is ${change(p, p.name)}.`, mendEither.en],
  },
  service_date_changed: {
    fr: (p) => [
      `${p.who} : l’ancienneté court depuis le ${change(p, p.day)}.`,
      `S’il s’agit d’une réembauche, ajoutez la sortie aux mouvements. ${mendEither.fr}`,
    ],
    en: (p) => [
      `${p.who}: service runs from ${change(p, p.day)}.`,
      `For a rehire, add the exit to the movements. ${mendEither.en}`,
    ],
  },
  seniority_reset_on_transfer: {
    fr: (p) => [
      `${p.who} : le transfert de ${p.name('otherEntity')} vers ${p.name('entity')} conserve l’ancienneté, or elle court depuis le ${change(p, p.day)}.`,
      `Reportez la date d’origine en date d’ancienneté (service_date), ${orAcknowledge.fr}.`,
    ],
    en: (p) => [
      `${p.who}: the transfer from ${p.name('otherEntity')} to ${p.name('entity')} keeps their seniority, yet service runs from ${change(p, p.day)}.`,
      `Carry the original date over as service_date, ${orAcknowledge.en}.`,
    ],
  },
  seniority_kept_on_transfer: {
    fr: (p) => [
      `${p.who} : le transfert de ${p.name('otherEntity')} vers ${p.name('entity')} ne reprend pas l’ancienneté, or elle court depuis le ${change(p, p.day)}.`,
      `Faites-la partir du transfert, déclarez ce transfert portable, ${orAcknowledge.fr}.`,
    ],
    en: (p) => [
      `${p.who}: the transfer from ${p.name('otherEntity')} to ${p.name('entity')} does not carry their seniority, yet service runs from ${change(p, p.day)}.`,
      `Start it at the transfer, mark that transfer as portable, ${orAcknowledge.en}.`,
    ],
  },
  unexplained_exit: {
    fr: (p) => [
      `${p.who} : figure dans ${p.name('entity')} au ${p.day('from')}, mais plus dans la photo du ${p.day('to')} (${p.other}), sans mouvement de sortie sur la période.`,
      `Ajoutez sa sortie aux mouvements, rétablissez sa ligne, ${orAcknowledge.fr}.`,
    ],
    en: (p) => [
      `${p.who}: is in ${p.name('entity')} at ${p.day('from')} but not in the photo of ${p.day('to')} (${p.other}), with no exit movement in the period.`,
      `Add the exit to the movements, restore the row, ${orAcknowledge.en}.`,
    ],
  },
  unexplained_entry: {
    fr: (p) => [
      `${p.who} : figure dans ${p.name('entity')} au ${p.day('to')} avec une embauche le ${p.day('hire')}, mais manque dans la photo du ${p.day('from')} (${p.other}).`,
      `S’il arrive avec une activité rachetée, ajoutez un mouvement « Acquisition », pour que ses droits passés ne soient pas une charge de l’exercice. Sinon, ajoutez sa ligne à cette photo, corrigez la date d’embauche, ${orAcknowledge.fr}.`,
    ],
    en: (p) => [
      `${p.who}: is in ${p.name('entity')} at ${p.day('to')}, hired on ${p.day('hire')}, but is missing from the photo of ${p.day('from')} (${p.other}).`,
      `If they came with a business that was bought, add an “Acquisition” movement, so that their past rights are no cost of the year. Otherwise add the row to that photo, correct the hire date, ${orAcknowledge.en}.`,
    ],
  },
  present_after_exit: {
    fr: (p) => [
      `${p.who} : figure encore dans la photo du ${p.day('to')} malgré sa sortie (${movement(p)} ; ${p.other}).`,
      `Retirez la ligne ou le mouvement, donnez la nouvelle date d’ancienneté en cas de réembauche, ${orAcknowledge.fr}.`,
    ],
    en: (p) => [
      `${p.who}: is still in the photo of ${p.day('to')} after leaving (${movement(p)}; ${p.other}).`,
      `Remove the row or the movement, give the new service date for a rehire, ${orAcknowledge.en}.`,
    ],
  },
  probable_id_change: {
    fr: (p) => [
      `${p.who} : disparaît après le ${p.day('from')}, tandis que ${p.name('newId')} apparaît au ${p.day('to')} (${p.other}) avec les mêmes sexe, date de naissance (${p.day('birth')}) et date d’ancienneté (${p.day('service')}).`,
      'Si c’est la même personne, ajoutez un mouvement de transfert avec son new_id ; sinon, justifiez l’anomalie sous acknowledge.',
    ],
    en: (p) => [
      `${p.who}: is gone after ${p.day('from')}, while ${p.name('newId')} appears at ${p.day('to')} (${p.other}) with the same sex, birth date (${p.day('birth')}) and service date (${p.day('service')}).`,
      'If they are one person, add a transfer movement with the new_id; if not, give the reason under acknowledge.',
    ],
  },
  duplicate_movement: {
    fr: (p) => [
      `${p.who} : ce mouvement (${movement(p)}) est déjà enregistré (${p.other}).`,
      `Supprimez le doublon, ${orAcknowledge.fr} si les deux versements comptent.`,
    ],
    en: (p) => [
      `${p.who}: this movement (${movement(p)}) is already recorded (${p.other}).`,
      `Remove the duplicate, ${orAcknowledge.en} if both payments count.`,
    ],
  },
  payment_missing: {
    fr: (p) => [
      `${p.who} : aucune indemnité versée n’est indiquée pour sa sortie (${movement(p)}), alors que son engagement est évalué au ${p.day('from')} (${p.other}).`,
      'Renseignez le montant (paid) dans les mouvements, 0 si rien n’a été versé.',
    ],
    en: (p) => [
      `${p.who}: no amount paid is given for their exit (${movement(p)}), though they are valued at ${p.day('from')} (${p.other}).`,
      'Fill in paid in the movements, with 0 if nothing was paid.',
    ],
  },
  salary_unit_changed: {
    fr: (p) => [
      `${p.who} : le salaire mensuel est de ${change(p, p.number)}.`,
      `Un rapport supérieur à 8 trahit une autre devise, ou un salaire annuel pris pour un mensuel. ${mendEither.fr}`,
    ],
    en: (p) => [
      `${p.who}: the monthly salary is ${change(p, p.number)}.`,
      `A factor above 8 points to another currency, or a year’s pay for a month’s. ${mendEither.en}`,
    ],
  },
  salary_jump: {
    fr: (p) => [`${p.who} : le salaire mensuel est de ${change(p, p.number)}.`, 'Faites confirmer cette variation par la paie.'],
    en: (p) => [`${p.who}: the monthly salary is ${change(p, p.number)}.`, 'Have payroll confirm that change.'],
  },
  movements_outside_period: {
    fr: (p) => [
      `${p.who} : ce mouvement du ${p.day('date')} est hors de la période du ${p.day('from')} (exclu) au ${p.day('to')}. Hors période, et donc sans effet : ${counted(Number(p.details.count), 'fr', 'mouvement')} en tout, pour un montant versé de ${p.number('paid')}.`,
      `Vérifiez ces dates, ${orAcknowledge.fr} si le fichier couvre d’autres exercices.`,
    ],
    en: (p) => [
      `${p.who}: this movement of ${p.day('date')} is outside the period from after ${p.day('from')} to ${p.day('to')}. Outside it, and so left out: ${counted(Number(p.details.count), 'en', 'movement')} in all, which paid ${p.number('paid')}.`,
      `Check those dates, ${orAcknowledge.en} if the file covers other years.`,
    ],
  },
  unknown_movement: {
    fr: (p) => [
      `${p.who} : un mouvement (${movement(p)}) porte ce matricule, qui ne figure ni dans la photo du ${p.day('from')} ni dans celle du ${p.day('to')}.`,
      'Vérifiez le matricule, ou ajoutez l’embauche et la sortie d’un salarié entré et parti sur la période.',
    ],
    en: (p) => [
      `${p.who}: a movement (${movement(p)}) bears this id, which is in neither the photo of ${p.day('from')} nor that of ${p.day('to')}.`,
      'Check the id, or add both the hire and the exit of someone who came and went within the period.',
    ],
  },
}
