/** The Evidence screen, and the exports offered on other screens. */
import type { Failure } from '../../model/failure.ts'
import type { Text } from '../../model/text.ts'

export const exportWords = {
  export: { fr: 'Exporter le dossier…', en: 'Export the archive…' },
  exporting: { fr: 'Export du dossier de preuve', en: 'Exporting the evidence archive' },
  fileStem: { fr: 'preuve', en: 'evidence' },
  purpose: {
    fr: 'Tout le corpus est exécuté à nouveau, puis réuni dans un fichier zip que l’auditeur vérifie et rejoue hors ligne.',
    en: 'The whole corpus runs afresh, then goes into one zip file that the auditor checks and replays offline.',
  },
  contents: { fr: 'Contenu', en: 'Contents' },
  always: {
    fr: 'Scénarios, hypothèses, oracles, goldens, résultats par salarié, couverture, rapport et journal.',
    en: 'Scenarios, assumptions, oracles, goldens, per-employee results, coverage, report and log.',
  },
  originals: {
    fr: 'Joindre les fichiers reçus, avec toutes leurs colonnes',
    en: 'Add the files as received, with all their columns',
  },
  strength: { fr: 'Ajouter l’essai des erreurs types (plus long)', en: 'Add the trial of typical mistakes (takes longer)' },
  personal: { fr: 'Données personnelles transmises', en: 'Personal data handed over' },
  listing: { fr: 'Lecture des fichiers du corpus…', en: 'Reading the corpus’s files…' },
  peopleFiles: { fr: 'Fichiers de salariés', en: 'Files of employees' },
  goldens: { fr: 'Goldens, par salarié', en: 'Goldens, by employee' },
  inline: { fr: 'Scénarios et oracles aux salariés saisis', en: 'Scenarios and oracles with rows typed in' },
  allColumns: { fr: 'Toutes', en: 'All' },
  columnsHeld: { fr: 'Colonnes transmises', en: 'Columns handed over' },
  copy: { fr: 'Copier', en: 'Copy' },
  copied: { fr: 'Empreinte copiée.', en: 'Copied.' },
} satisfies Record<string, Text>

export const keyWords = {
  optional: {
    fr: 'Facultative. Elle prouve à l’auditeur que le dossier vient de vous.',
    en: 'Optional. It proves to the auditor that the archive comes from you.',
  },
  pick: { fr: 'Choisir une clé…', en: 'Choose a key…' },
  make: { fr: 'Créer une clé…', en: 'Make a key…' },
  makeTitle: { fr: 'Créer une clé de signature', en: 'Make a signing key' },
  makeHelp: {
    fr: 'La phrase secrète protège la clé, et ne peut pas être retrouvée. Enregistrez la clé hors du corpus.',
    en: 'The passphrase protects the key, and cannot be recovered. Save the key outside the corpus.',
  },
  save: { fr: 'Enregistrer la clé…', en: 'Save the key…' },
  fileName: { fr: 'cle-de-signature.pem', en: 'signing-key.pem' },
  forget: { fr: 'Ne pas signer', en: 'Do not sign' },
  privateKey: { fr: 'Clé de signature', en: 'Signing key' },
  publicKey: { fr: 'Clé publique du signataire', en: 'The signer’s public key' },
} satisfies Record<string, Text>

export const archiveWords = {
  open: { fr: 'Ouvrir un dossier de preuve…', en: 'Open an evidence archive…' },
  openHelp: { fr: 'Vérifiez et rejouez celui qu’on vous a remis.', en: 'Check and replay one that you were given.' },
  checking: { fr: 'Vérification du dossier de preuve', en: 'Checking the evidence archive' },
  notOpened: { fr: 'Ce dossier de preuve n’a pas été ouvert', en: 'This archive was not opened' },
  askAgain: {
    fr: 'Son contenu n’est plus celui qui a été exporté. Demandez-en une nouvelle copie.',
    en: 'Its contents are no longer those that were exported. Ask for a fresh copy.',
  },
  checkKey: { fr: 'Vérifier avec une clé publique…', en: 'Check with a public key…' },
  replay: { fr: 'Rejouer', en: 'Replay' },
  replaying: { fr: 'Rejeu du dossier de preuve', en: 'Replaying the evidence archive' },
  replayHelp: {
    fr: 'Le rejeu refait chaque calcul à partir du seul dossier, et compare statuts et chiffres.',
    en: 'A replay redoes every calculation from the archive alone, and compares statuses and figures.',
  },
  seeScenarios: { fr: 'Voir les scénarios', en: 'See the scenarios' },
  copy: { fr: 'Copier en corpus de travail…', en: 'Copy to a working corpus…' },
  copyTitle: { fr: 'Choisissez un dossier vide', en: 'Choose an empty folder' },
  digestGiven: { fr: 'Empreinte qui vous a été remise', en: 'The digest that you were given' },
  digestSame: { fr: 'C’est bien l’empreinte de ce dossier.', en: 'This is the digest of this archive.' },
  digestDiffers: { fr: 'Ce n’est pas l’empreinte de ce dossier.', en: 'This is not the digest of this archive.' },
} satisfies Record<string, Text>

export const documentWords = {
  report: { fr: 'Rapport', en: 'Report' },
  fileStem: { fr: 'rapport', en: 'report' },
  pdf: { fr: 'Rapport en PDF…', en: 'Report as PDF…' },
  html: { fr: 'Rapport en HTML…', en: 'Report as HTML…' },
  junit: { fr: 'Résultats en XML JUnit…', en: 'Results as JUnit XML…' },
  writingReport: { fr: 'Préparation du rapport', en: 'Preparing the report' },
  workbook: { fr: 'Classeur Excel…', en: 'Excel workbook…' },
  formulas: { fr: 'Refaire dans Excel…', en: 'Redo in Excel…' },
  writingWorkbook: { fr: 'Écriture du classeur', en: 'Writing the workbook' },
} satisfies Record<string, Text>

export const archiveLost: Failure = {
  code: 'archive_lost',
  text: {
    fr: 'La vérification de ce dossier de preuve a été perdue. Ouvrez-le à nouveau.',
    en: 'The check of this archive was lost. Open it again.',
  },
}
