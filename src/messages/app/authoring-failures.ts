/** Why a file of the corpus was not written. */
import type { Failure } from '../../model/failure.ts'
import { failureAt } from '../failures.ts'

export const notEditable = (file: string): Failure =>
  failureAt('not_editable', file, undefined, {
    fr: 'ce fichier ne se modifie pas dans un formulaire. Scénarios, bases, régimes, oracles et données ont chacun leur dossier.',
    en: 'this file is not one that a form edits. Scenarios, bases, plans, oracles and datasets each have their own folder.',
  })

export const nameTaken = (file: string): Failure =>
  failureAt('name_taken', file, undefined, {
    fr: 'ce fichier existe déjà. Choisissez un autre nom, pour ne rien écraser.',
    en: 'this file exists already. Choose another name, so that nothing is overwritten.',
  })

const MOST_NAMED = 3

export function stillUsed(file: string, users: string[]): Failure {
  const named = users.slice(0, MOST_NAMED).join(', ') + (users.length > MOST_NAMED ? ', …' : '')
  return failureAt('still_used', file, undefined, {
    fr: `ce fichier sert encore (${named}). Modifiez, archivez ou retirez d’abord ce qui s’en sert.`,
    en: `this file is still used (${named}). First change, archive or remove what uses it.`,
  })
}
