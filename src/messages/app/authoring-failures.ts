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
