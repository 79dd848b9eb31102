import type { Command } from '../../model/ipc/bridge.ts'
import type { OpenedCorpus, Theme } from '../../model/ipc/shell.ts'
import type { Text } from '../../model/text.ts'

export const languageNames: Text = { fr: 'Français', en: 'English' }

export const themeNames: Record<Theme, Text> = {
  system: { fr: 'Thème du système', en: 'System theme' },
  light: { fr: 'Thème clair', en: 'Light theme' },
  dark: { fr: 'Thème sombre', en: 'Dark theme' },
}

export const commandNames: Record<Command, Text> = {
  campaign: { fr: 'Campagne', en: 'Campaign' },
  review: { fr: 'Revue des écarts', en: 'Golden diffs' },
  datasets: { fr: 'Données', en: 'Datasets' },
  assumptions: { fr: 'Hypothèses', en: 'Assumptions' },
  coverage: { fr: 'Couverture', en: 'Coverage' },
  history: { fr: 'Historique', en: 'History' },
  evidence: { fr: 'Dossier de preuve', en: 'Evidence' },
  exam: { fr: 'Examen', en: 'Exam' },
  open: { fr: 'Ouvrir un corpus…', en: 'Open a corpus…' },
  create: { fr: 'Nouveau corpus…', en: 'New corpus…' },
  examples: { fr: 'Essayer les exemples', en: 'Try the examples' },
  close: { fr: 'Fermer le corpus', en: 'Close the corpus' },
  newScenario: { fr: 'Nouveau scénario', en: 'New scenario' },
  save: { fr: 'Enregistrer', en: 'Save' },
  find: { fr: 'Rechercher', en: 'Search' },
  back: { fr: 'Précédent', en: 'Back' },
  forward: { fr: 'Suivant', en: 'Forward' },
  runAll: { fr: 'Tout exécuter', en: 'Run all' },
  runFailed: { fr: 'Relancer les échecs', en: 'Run failed' },
  runChanged: { fr: 'Exécuter les modifiés', en: 'Run changed' },
  cancel: { fr: 'Arrêter', en: 'Cancel' },
}

export const unsavedWords = {
  title: { fr: 'Abandonner les modifications\u00a0?', en: 'Discard your changes?' },
  detail: { fr: 'Vos modifications ne sont pas enregistrées.', en: 'Your changes have not been saved.' },
  keep: { fr: 'Continuer à modifier', en: 'Keep editing' },
  discard: { fr: 'Abandonner', en: 'Discard' },
} satisfies Record<string, Text>

export const readOnlyReasons: Record<NonNullable<OpenedCorpus['readOnly']>, Text> = {
  permissions: {
    fr: 'Ce dossier est protégé en écriture. Les scénarios s’exécutent\u00a0; pour modifier ou approuver, travaillez sur une copie.',
    en: 'This folder is write-protected. Scenarios still run; to edit or approve, work on a copy.',
  },
  archive: {
    fr: 'Un dossier de preuve ne se modifie pas. Pour essayer d’autres hypothèses, copiez-le dans un corpus de travail.',
    en: 'An evidence archive cannot be changed. To try other assumptions, copy it to a working corpus.',
  },
}

export const shellWords = {
  sections: { fr: 'Sections', en: 'Sections' },
  unreadable: { fr: 'Le corpus n’est plus lisible', en: 'The corpus can no longer be read' },
  unreadableHelp: {
    fr: 'Rebranchez le disque, ou rétablissez le dossier\u00a0: Etalon reprendra de lui-même.',
    en: 'Plug the drive back in, or restore the folder: Etalon will carry on by itself.',
  },
  invalidHelp: {
    fr: 'Corrigez ce fichier dans un éditeur de texte\u00a0: Etalon reprendra de lui-même.',
    en: 'Mend this file in a text editor: Etalon will carry on by itself.',
  },
  reveal: { fr: 'Afficher dans le dossier', en: 'Show in folder' },
  readOnly: { fr: 'Lecture seule', en: 'Read-only' },
  broken: { fr: 'Cet écran n’a pas pu s’afficher', en: 'This screen could not be shown' },
  brokenHelp: {
    fr: 'Vos fichiers sont intacts. Réessayez, ou choisissez une autre section.',
    en: 'Your files are intact. Try again, or choose another section.',
  },
} satisfies Record<string, Text>
