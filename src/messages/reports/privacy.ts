/** What stays with the owner of the data, and how an export says so. */
import type { Names } from '../../model/evidence.ts'
import type { Failure } from '../../model/failure.ts'
import type { Signed } from '../../model/results/diff.ts'
import type { Text } from '../../model/text.ts'
import { counted } from '../format.ts'

const FILES_LISTED = 5

export const noteLeftOut: Text = {
  fr: 'Une note de lecture est omise, car elle peut citer des données personnelles : elle se lit dans Etalon, sur le fichier reçu.',
  en: 'A note on the reading is left out, as it may quote personal data: read it in Etalon, on the file as received.',
}

export const headerLeftOut: Text = {
  fr: 'une colonne dont l’en-tête peut être une donnée personnelle',
  en: 'a column whose header may be personal data',
}

export const entitiesLeftOut: Text = {
  fr: 'Une entité citée sous entities n’a aucun salarié. Le détail cite le fichier : il se lit dans Etalon, ou par « etalon run ».',
  en: 'An entity named under entities has no employee. The detail quotes the file: read it in Etalon, or with “etalon run”.',
}

export function wordNames({ files, count, kept }: Names): Text {
  const where = files.slice(0, FILES_LISTED).join(', ') + (files.length > FILES_LISTED ? ', …' : '')
  const fate = kept
    ? { fr: 'L’archive les reprend tels quels.', en: 'The archive holds them as they are.' }
    : {
        fr: 'L’archive les remplace partout par anon-1, anon-2…, goldens compris, sans changer un chiffre. Les numéros de ligne permettent de retrouver chacun.',
        en: 'The archive replaces them throughout by anon-1, anon-2…, in goldens too, and changes no figure. Row numbers lead back to each person.',
      }
  return {
    fr: `Des noms servent de matricules (${counted(count, 'fr', 'nom')}, dans ${where}). ${fate.fr}`,
    en: `Names are used as ids (${counted(count, 'en', 'name')}, in ${where}). ${fate.en}`,
  }
}

export const privacyWords = {
  keepNames: { fr: 'Garder les noms qui servent de matricules', en: 'Keep the names that are used as ids' },
  howToKeepNames: { fr: 'Pour les garder, ajoutez --keep-names.', en: 'To keep them, add --keep-names.' },
} satisfies Record<string, Text>

export const sealCarriedOver = ({ by, at, reason }: Signed): Text => ({
  fr: `Report du sceau de ${by} (${at.slice(0, 10)}, ${reason}), intact à l’export, sur une copie sans noms ni textes privés.`,
  en: `Carries the seal of ${by} (${at.slice(0, 10)}, ${reason}), intact at export, over to a copy without names or private text.`,
})

export const changedByHiding = (scenario: string): Failure => ({
  code: 'changed_by_hiding',
  text: {
    fr: `Le scénario ${scenario} ne donne plus le même résultat une fois les noms et les textes privés remplacés. Un nom figure sans doute dans son identifiant ou dans un nom de fichier : renommez-le, ou exportez en gardant les noms (--keep-names) ou avec les fichiers reçus (--originals).`,
    en: `Scenario ${scenario} gives another result once names and private text are replaced. A name probably stands in its id or in a file’s name: rename it, or export with the names (--keep-names) or with the files as received (--originals).`,
  },
})
