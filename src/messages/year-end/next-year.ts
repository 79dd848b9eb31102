/** Starting the next year, and the year-end's part of the forms. */
import type { Day } from '../../model/day.ts'
import type { Failure } from '../../model/failure.ts'
import type { Text } from '../../model/text.ts'
import { formatDay } from '../format.ts'

export const nextYearWords = {
  menu: { fr: 'Ouvrir l’exercice suivant…', en: 'Start next year…' },
  title: { fr: 'Ouvrir l’exercice suivant', en: 'Start next year' },
  cannot: { fr: 'L’exercice suivant ne peut pas partir d’ici', en: 'Next year cannot start from here' },
  review: { fr: 'Relire et approuver', en: 'Review and approve' },
  closing: { fr: 'La nouvelle clôture', en: 'The new closing' },
  importCensus: { fr: 'Importer l’effectif…', en: 'Import the census…' },
  importMovements: { fr: 'Importer les mouvements…', en: 'Import the movements…' },
  scenarios: { fr: 'Les deux scénarios à écrire', en: 'The two scenarios to write' },
  scenariosHelp: {
    fr: 'Ils partagent une copie de chaque base d’hypothèses. Rien de l’an dernier n’est modifié.',
    en: 'They share a copy of each basis. Nothing of last year is changed.',
  },
  start: { fr: 'Créer l’exercice', en: 'Create the year' },
  started: { fr: 'L’exercice est ouvert', en: 'The year is started' },
  startedHelp: {
    fr: 'Ses hypothèses sont encore celles de l’an dernier. Il reste trois étapes.',
    en: 'Its assumptions are still last year’s. Three steps remain.',
  },
  editBases: { fr: '1. Mettre à jour les hypothèses', en: '1. Update the assumptions' },
  approveValuation: { fr: '2. Relire et approuver l’évaluation', en: '2. Review and approve the valuation' },
  approveWaterfall: {
    fr: '3. Approuver la variation, puis en tirer la note',
    en: '3. Approve the waterfall, then save its note',
  },
} satisfies Record<string, Text>

export const opensOn = (id: string, date: Day): Text => ({
  fr: `L’ouverture sera le chiffre approuvé de ${id}, au ${formatDay(date, 'fr')}.`,
  en: `The opening will be the approved figure of ${id}, at ${formatDay(date, 'en')}.`,
})

/** What goes into the new manifests. */
export const newYear = {
  suffixes: { valuation: { fr: 'evaluation', en: 'valuation' }, waterfall: { fr: 'variation', en: 'waterfall' } },
  references: { dbo: 'IAS 19 §66-69', waterfall: 'IAS 19 §140-141' },
  titles: {
    dbo: (date: Day): Text => ({ fr: `Évaluation au ${formatDay(date, 'fr')}`, en: `Valuation at ${formatDay(date, 'en')}` }),
    waterfall: (date: Day): Text => ({
      fr: `Variation de l’engagement au ${formatDay(date, 'fr')}`,
      en: `Waterfall to ${formatDay(date, 'en')}`,
    }),
  },
}

const because =
  (code: string, fr: string, en: string) =>
  (id: string): Failure => ({ code, text: { fr: `${id} ${fr}`, en: `${id} ${en}` } })

export const cannotStart = {
  notAValuation: because(
    'not_a_valuation',
    'n’est ni une évaluation ni une variation de type green. Partez de celle de la dernière clôture.',
    'is neither a green valuation nor a green waterfall. Start from that of the last closing.',
  ),
  noGolden: because(
    'no_golden',
    'n’a pas de golden, donc pas de chiffre approuvé sur lequel ouvrir. Donnez-lui un golden, puis approuvez-le.',
    'has no golden, and so no approved figure to open on. Give it a golden, then approve it.',
  ),
  notApproved: because(
    'awaits_approval',
    'attend son approbation. Un exercice s’ouvre sur un chiffre approuvé.',
    'awaits its approval. A year opens on an approved figure.',
  ),
  moved: because(
    'awaits_approval',
    'ne donne plus son chiffre approuvé. Rétablissez ses données, ou revoyez l’écart et approuvez-le.',
    'does not give its approved figure any more. Put its inputs back, or review the diff and approve it.',
  ),
  fails: because('does_not_pass', 'ne réussit pas. Corrigez-le d’abord.', 'does not pass. Mend it first.'),
}

export const yearEndWords = {
  panel: { fr: 'Actifs, classement et sensibilités', en: 'Assets, classification and sensitivities' },
  writtenHere: { fr: 'Aucun\u00a0: l’ouverture est saisie ici', en: 'None: the opening is written here' },
  fromHint: {
    fr: 'L’effectif, la date et les conditions de ce scénario. L’ouverture doit égaler son chiffre approuvé.',
    en: 'That scenario’s census, date and terms. The opening must equal its approved figure.',
  },
  askFirst: { fr: 'Refuser, s’il y en a', en: 'Refuse, if there are any' },
  noAssets: { fr: 'Aucun', en: 'None' },
  oneFund: { fr: 'Un seul fonds', en: 'One fund' },
  fundEach: { fr: 'Par entité', en: 'By entity' },
  fundHint: {
    fr: 'D’après le relevé de l’assureur, dans la devise de l’entité.',
    en: 'From the insurer’s statement, in the entity’s currency.',
  },
  settle: { fr: 'Ces versements sont\u00a0:', en: 'These payments are:' },
  note: { fr: 'Note annexe', en: 'IAS 19 note' },
  writingNote: { fr: 'Écriture de la note…', en: 'Writing the note…' },
} satisfies Record<string, Text>

export const noteFormats = {
  docx: { fr: 'Document Word', en: 'Word document' },
  xlsx: { fr: 'Classeur Excel', en: 'Excel workbook' },
} satisfies Record<string, Text>

/** Said in each language of the other. */
export const inOtherLanguage: Text = { fr: 'en anglais', en: 'in French' }
