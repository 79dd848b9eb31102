/** Words of every form: saving, lists, tables and faults. */
import type { Complaint } from '../../model/values/issue.ts'
import type { Text } from '../../model/text.ts'
import { counted, formatPercent } from '../format.ts'

export const formWords = {
  save: { fr: 'Enregistrer', en: 'Save' },
  saved: { fr: 'Enregistré.', en: 'Saved.' },
  unsaved: { fr: 'Non enregistré', en: 'Unsaved' },
  discard: { fr: 'Abandonner les modifications', en: 'Discard the changes' },
  duplicate: { fr: 'Dupliquer', en: 'Duplicate' },
  duplicateMenu: { fr: 'Dupliquer…', en: 'Duplicate…' },
  retireMenu: { fr: 'Retirer du corpus…', en: 'Remove from the corpus…' },
  retireTitle: { fr: 'Retirer ce fichier\u00a0?', en: 'Remove this file?' },
  copySuffix: { fr: 'copie', en: 'copy' },
  reveal: { fr: 'Afficher dans le dossier', en: 'Show in the folder' },
  views: { fr: 'Vues du fichier', en: 'Views of the file' },
  form: { fr: 'Formulaire', en: 'Form' },
  yaml: { fr: 'Texte YAML du fichier', en: 'YAML text of the file' },
  more: { fr: 'Plus', en: 'More' },
  add: { fr: 'Ajouter', en: 'Add' },
  remove: { fr: 'Retirer', en: 'Remove' },
  open: { fr: 'Ouvrir', en: 'Open' },
  yes: { fr: 'Oui', en: 'Yes' },
  no: { fr: 'Non', en: 'No' },
  unstated: { fr: 'Non précisé', en: 'Not stated' },
  notFound: { fr: 'Introuvable dans ce corpus', en: 'Not found in this corpus' },
  rateExample: { fr: 'ex. 2,5\u00a0%', en: 'e.g. 2.5%' },
  addRow: { fr: 'Ajouter une ligne', en: 'Add a row' },
  addColumn: { fr: 'Ajouter une colonne', en: 'Add a column' },
  pasteHint: {
    fr: 'Un tableau Excel collé dans la première cellule remplace celui-ci.',
    en: 'A table from Excel pasted into the first cell replaces this one.',
  },
  notPasted: { fr: 'Rien n’a été collé', en: 'Nothing was pasted' },
  beforePasting: { fr: 'Une question avant de coller', en: 'A question before pasting' },
  sealAtStake: { fr: 'Un oracle scellé se sert de ce fichier', en: 'A sealed oracle uses this file' },
  notYaml: { fr: 'Ce texte n’est pas du YAML valide', en: 'This text is not valid YAML' },
  mendText: {
    fr: 'Le formulaire reviendra dès que le texte sera corrigé, dans l’onglet YAML.',
    en: 'The form will be back once the text is mended, in the YAML tab.',
  },
  gone: { fr: 'Ce fichier n’existe plus', en: 'This file no longer exists' },
  goneDetail: { fr: 'Il a été déplacé, retiré ou supprimé.', en: 'It was moved, retired or deleted.' },
  changedOnDisk: { fr: 'Ce fichier a changé sur le disque', en: 'This file changed on disk' },
  changedDetail: {
    fr: 'Il a été modifié ailleurs depuis que vous avez commencé. Vos modifications sont toujours ici.',
    en: 'It was changed elsewhere since you began. Your edits are still here.',
  },
  reload: { fr: 'Reprendre la version du disque', en: 'Take the version on disk' },
  overwriteDetail: {
    fr: 'Enregistrer remplacerait par votre version ce qui a été modifié ailleurs entre-temps.',
    en: 'Saving would replace what was changed elsewhere meanwhile with your version.',
  },
  overwrite: { fr: 'Remplacer par ma version', en: 'Replace it with mine' },
  notNow: { fr: 'Ne pas enregistrer', en: 'Do not save' },
  sealsFixed: {
    fr: 'Les sceaux ne se modifient pas\u00a0: seul le bouton «\u00a0Sceller\u00a0» en ajoute un.',
    en: 'Seals cannot be edited: only the “Seal” button adds one.',
  },
  usedBy: { fr: 'Scénarios', en: 'Scenarios' },
  unused: { fr: 'Aucun scénario ne s’en sert encore', en: 'No scenario uses it yet' },
} satisfies Record<string, Text>

/** In place of wordings that name YAML keys, which a form does not show. */
export const formComplaints: Partial<Record<Complaint['code'], Text>> = {
  not_an_id: {
    fr: 'Sans espace\u00a0: lettres, chiffres, «\u00a0-\u00a0», «\u00a0_\u00a0» ou «\u00a0.\u00a0» (100 au plus), avec une lettre ou un chiffre en tête.',
    en: 'No spaces: up to 100 letters, digits, “-”, “_” or “.”, starting with a letter or a digit.',
  },
  no_tolerance: {
    fr: 'Indiquez une tolérance, absolue ou relative\u00a0: aucune n’est implicite.',
    en: 'State a tolerance, absolute or relative: none is implied.',
  },
  no_expectation: {
    fr: 'Un green doit attendre quelque chose\u00a0: un golden, une assertion ou un contre-calcul.',
    en: 'A green must expect something: a golden, an assertion or a comparison.',
  },
  red_without_anomaly: {
    fr: 'Un red doit nommer l’anomalie qui motive le refus.',
    en: 'A red must name the anomaly for which it is refused.',
  },
  formula_needs_bands: {
    fr: 'La formule du régime ne vaut que pour des tranches sans plancher\u00a0: autrement, elle enfreindrait IAS 19 §72.',
    en: 'The plan’s formula is for bands with no floor only: otherwise it would breach IAS 19 §72.',
  },
  restate_entities: {
    fr: 'Des entités ont leurs propres conditions à l’ouverture. Redéfinissez les entités à la clôture, pour que celles de l’an dernier ne soient pas reconduites à votre insu.',
    en: 'Some entities have terms of their own at opening. Restate the entities at closing, so that last year’s do not carry over unseen.',
  },
}

export const toMend = (count: number): Text => ({
  fr: `${counted(count, 'fr', 'point')} à corriger avant d’enregistrer`,
  en: `${counted(count, 'en', 'point')} to mend before saving`,
})

export const takenBy = (file: string): Text => ({ fr: `Ce nom est déjà pris par ${file}.`, en: `This name is taken by ${file}.` })

export const retireDetail = (file: string): Text => ({
  fr: `${file} ne sera plus proposé. Rien n’est supprimé\u00a0: il est déplacé dans le dossier «\u00a0retired\u00a0» du corpus, où vous pourrez le reprendre.`,
  en: `${file} will no longer be offered. Nothing is deleted: it moves to the corpus’s “retired” folder, from which you can take it back.`,
})

export const retired = (file: string): Text => ({ fr: `Déplacé vers ${file}.`, en: `Moved to ${file}.` })

export const readAs = (rate: number): Text => ({
  fr: `soit ${formatPercent(rate, 'fr')}`,
  en: `that is, ${formatPercent(rate, 'en')}`,
})

export const removal = (what: string): Text => ({ fr: `Retirer\u00a0: ${what}`, en: `Remove: ${what}` })

export const showMore = (count: number): Text => ({
  fr: `Afficher la suite (encore ${counted(count, 'fr', 'élément')})`,
  en: `Show more (${counted(count, 'en', 'entry', 'entries')} left)`,
})

export const cellName = (header: string, row: number): Text => ({ fr: `${header}, ligne ${row}`, en: `${header}, row ${row}` })

export const rowsPasted = (count: number): Text => ({
  fr: counted(count, 'fr', 'ligne collée', 'lignes collées'),
  en: `${counted(count, 'en', 'row')} pasted`,
})

export const sealsAtStake = (ids: string[]): Text => {
  const listed = ids.slice(0, 5).join(', ') + (ids.length > 5 ? '…' : '')
  return {
    fr: `${counted(ids.length, 'fr', 'oracle scellé repose', 'oracles scellés reposent')} sur ce fichier\u00a0: ${listed}. Changer une valeur dont un oracle dépend rompt son sceau, et son kill échoue jusqu’à ce qu’il soit scellé de nouveau. Pour d’autres valeurs, dupliquez plutôt le fichier.`,
    en: `${counted(ids.length, 'en', 'sealed oracle rests', 'sealed oracles rest')} on this file: ${listed}. Changing a value on which an oracle depends breaks its seal, and its kill fails until it is sealed again. For other values, duplicate the file instead.`,
  }
}
