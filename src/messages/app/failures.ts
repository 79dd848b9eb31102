import type { Failure } from '../../model/failure.ts'
import type { Text } from '../../model/text.ts'
import { counted } from '../format.ts'

const failure = (code: string, text: Text): Failure => ({ code, text })

export const shellFailures = {
  noCorpus: failure('no_corpus_open', { fr: 'Ouvrez d’abord un corpus.', en: 'Open a corpus first.' }),
  notPicked: failure('not_picked', {
    fr: 'Etalon n’accède qu’au corpus ouvert et aux fichiers que vous désignez. Choisissez de nouveau le fichier.',
    en: 'Etalon reaches only the open corpus and the files that you pick. Pick the file again.',
  }),
  serviceDied: failure('service_died', {
    fr: 'Le processus de calcul s’est arrêté, peut-être faute de mémoire. Vos fichiers sont intacts\u00a0: relancez l’opération.',
    en: 'The calculation process stopped, perhaps for lack of memory. Your files are intact: run it again.',
  }),
  readOnly: (reason: Text) => failure('read_only', reason),
  badCall: (method: string) =>
    failure('bad_call', {
      fr: `La fenêtre a fait une demande invalide (${method}). Rien n’a été modifié.`,
      en: `The window made an invalid request (${method}). Nothing was changed.`,
    }),
  alreadyRunning: failure('already_running', {
    fr: 'Une campagne est déjà en cours. Attendez sa fin, ou arrêtez-la.',
    en: 'A campaign is already running. Wait for it to end, or cancel it.',
  }),
  scenarioGone: (id: string) =>
    failure('scenario_gone', {
      fr: `Le corpus ne contient pas de scénario ${id}. Il a peut-être été renommé ou archivé.`,
      en: `The corpus holds no scenario ${id}. It may have been renamed or archived.`,
    }),
  partlyApproved: (count: number) =>
    failure('partly_approved', {
      fr: `${counted(count, 'fr', 'golden approuvé', 'goldens approuvés')}, mais pas les suivants. Fermez cette fenêtre pour les revoir.`,
      en: `${counted(count, 'en', 'golden')} approved, but not those below. Close this dialog to review them again.`,
    }),
  exported: failure('campaign_exported', {
    fr: 'Une campagne exportée ou en cours ne peut pas être supprimée.',
    en: 'A campaign that was exported, or is running, cannot be deleted.',
  }),
}

export const preferenceNotKept = (cause: Text): Text => ({
  fr: `Ce choix ne vaut que jusqu’à la fermeture d’Etalon. ${cause.fr}`,
  en: `This choice holds only until Etalon closes. ${cause.en}`,
})

export const historyNotices = {
  setAside: (file: string): Text => ({
    fr: `L’historique était endommagé. Il est mis de côté sous ${file}, et un nouveau commence. Le corpus, ses approbations et ses sceaux sont intacts.`,
    en: `The history was damaged. It is set aside as ${file}, and a new one begins. The corpus, its approvals and its seals are intact.`,
  }),
  newer: {
    fr: 'L’historique vient d’une version plus récente d’Etalon. Il reste intact, et les campagnes de cette session n’y seront pas ajoutées.',
    en: 'The history comes from a newer version of Etalon. It is left as it is, and this session’s campaigns will not be added to it.',
  },
  unavailable: (reason: string): Text => ({
    fr: `L’historique ne peut pas être tenu (${reason}). Les campagnes s’exécutent, mais ne seront pas conservées.`,
    en: `The history cannot be kept (${reason}). Campaigns still run, but will not be remembered.`,
  }),
}

const entityTerms = {
  fr: 'Dans le formulaire, c’est sous «\u00a0Conditions par entité\u00a0».',
  en: 'In the form, this is under “Terms by entity”.',
}

/** Where the window offers what a failure asks for by its YAML key. */
export const formPlaces = new Map<string, Text>([
  [
    'portable_service_missing',
    {
      fr: 'Dans le formulaire, c’est «\u00a0Ancienneté reprise au transfert\u00a0».',
      en: 'In the form, this is “Service portable on transfer”.',
    },
  ],
  [
    'column_missing',
    {
      fr: 'Dans Données, les colonnes se désignent dans l’onglet «\u00a0Lecture\u00a0» du fichier.',
      en: 'Under Datasets, columns are picked in the file’s “Reading” tab.',
    },
  ],
  [
    'compare_total_row',
    {
      fr: 'Dans Données, ouvrez ce fichier et cliquez sur «\u00a0Exclure une ligne…\u00a0».',
      en: 'Under Datasets, open that file and click “Exclude a row…”.',
    },
  ],
  ['exchange_rate_changed', entityTerms],
  ['entity_matches_nobody', entityTerms],
  ['terms_reach_nobody', entityTerms],
])
