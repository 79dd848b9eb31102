/** Words of the forms for a calculation's inputs, in a scenario or an oracle. */
import type { Pipeline } from '../../model/pipelines.ts'
import type { Cause } from '../../model/terms/terms.ts'
import type { Text } from '../../model/text.ts'
import { inBoth } from '../format.ts'
import { causeNames } from '../terms.ts'

export const inputWords = {
  dateForm: { fr: 'JJ/MM/AAAA', en: 'YYYY-MM-DD' },
  valuationDate: { fr: 'Date d’évaluation', en: 'Valuation date' },
  photo: { fr: 'Photo', en: 'Photo' },
  addPhoto: { fr: 'Ajouter une photo', en: 'Add a photo' },
  rowsHere: { fr: 'Lignes saisies ici', en: 'Rows typed here' },
  fileEach: { fr: 'Un fichier par entité', en: 'One file for each entity' },
  writtenHere: { fr: 'Saisie sur place', en: 'Written here' },
  writtenHereNote: { fr: 'Part des valeurs actuellement choisies.', en: 'Starts from the values now chosen.' },
  noFiles: { fr: 'Aucun fichier encore\u00a0: importez-en un dans Données.', en: 'No file yet: import one under Datasets.' },
  groupIds: { fr: 'Uniques dans le groupe', en: 'Unique across the group' },
  entityIds: { fr: 'Propres à chaque entité (CI/0001)', en: 'Each entity’s own (CI/0001)' },
  addFile: { fr: 'Ajouter un fichier', en: 'Add a file' },
  addEntity: { fr: 'Ajouter une entité', en: 'Add an entity' },
  entityTerms: { fr: 'Conditions par entité', en: 'Terms by entity' },
  restate: { fr: 'Redéfinir les entités à la clôture', en: 'Restate the entities at closing' },
  eachEntitys: { fr: 'Donné par entité', en: 'Given for each entity' },
  general: { fr: 'Comme le reste du groupe', en: 'As the rest of the group' },
  asOpening: { fr: 'Comme à l’ouverture', en: 'As at opening' },
  none: { fr: 'Aucun', en: 'None' },
  rateHint: { fr: 'Vers la devise du résultat', en: 'Into the result’s currency' },
  builtin: { fr: 'Intégré', en: 'Built in' },
  provenance: { fr: 'Provenance', en: 'Provenance' },
  doesNotLoad: { fr: 'Ce fichier contient une erreur.', en: 'This file holds an error.' },
  sensitivities: { fr: 'Calculer les sensibilités (IAS 19 §145)', en: 'Work out the sensitivities (IAS 19 §145)' },
  betweenPhotos: { fr: 'Entre les photos', en: 'Between the photos' },
  portableHint: { fr: 'Quand le mouvement ne le dit pas.', en: 'Where the movement does not say.' },
  acknowledgement: { fr: 'Justification', en: 'Acknowledgement' },
  addAcknowledgement: { fr: 'Justifier une anomalie', en: 'Acknowledge an anomaly' },
  everyone: { fr: 'Tous', en: 'Anyone' },
} satisfies Record<string, Text>

export const pipelineNotes: Record<Pipeline, Text> = {
  dbo: { fr: 'L’engagement d’un effectif à une date.', en: 'The obligation for one census at one date.' },
  trajectoires: {
    fr: 'Les entrées, sorties et transferts d’une photo à l’autre.',
    en: 'Hires, exits and transfers from one photo to the next.',
  },
  waterfall: {
    fr: 'Le passage de l’ouverture à la clôture, bouclé par entité.',
    en: 'The move from opening to closing, closed entity by entity.',
  },
}

export const paysFor = (causes: Cause[]): Text =>
  inBoth(
    (language) =>
      `${language === 'fr' ? 'Versé en cas de' : 'Paid on'} ${causes.map((cause) => causeNames[cause][language].toLowerCase()).join(', ')}`,
  )
