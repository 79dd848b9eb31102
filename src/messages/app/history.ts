import type { Scope } from '../../model/ipc/results.ts'
import type { RecordedSignature, SignatureStanding } from '../../model/results/diff.ts'
import type { Text } from '../../model/text.ts'
import { counted } from '../format.ts'

export const historyWords = {
  campaigns: { fr: 'Campagnes', en: 'Campaigns' },
  signatures: { fr: 'Approbations et sceaux', en: 'Approvals and seals' },
  none: { fr: 'Aucune campagne pour l’instant', en: 'No campaign yet' },
  noneHelp: {
    fr: 'Chaque campagne est conservée ici, sur cet ordinateur, avec ses états et ses totaux.',
    en: 'Each campaign is kept here, on this computer, with its statuses and totals.',
  },
  noSignature: { fr: 'Aucune approbation ni aucun sceau', en: 'No approval or seal' },
  noSignatureHelp: {
    fr: 'Approuvez un golden ou scellez un oracle\u00a0: il figurera ici.',
    en: 'Approve a golden or seal an oracle, and it is listed here.',
  },
  older: { fr: 'Campagnes plus anciennes', en: 'Older campaigns' },
  exported: { fr: 'Exportée', en: 'Exported' },
  compareWith: { fr: 'Comparer avec', en: 'Compare with' },
  comparedWith: { fr: 'Comparée à celle du', en: 'Compared with that of' },
  noResult: { fr: 'Aucun scénario n’est allé à son terme.', en: 'No scenario ran to its end.' },
  notRun: { fr: 'Cette campagne ne l’a pas exécuté.', en: 'This campaign did not run it.' },
  compareHint: { fr: 'Comparer avec…', en: 'Compare with…' },
  noComparison: { fr: 'Ne pas comparer', en: 'No comparison' },
  differences: { fr: 'Différences', en: 'Differences' },
  same: { fr: 'Mêmes états et mêmes montants', en: 'The same statuses and amounts' },
  earlierAmount: { fr: 'Montant avant', en: 'Earlier amount' },
  laterAmount: { fr: 'Montant après', en: 'Later amount' },
  delete: { fr: 'Supprimer', en: 'Delete' },
  deleteOne: { fr: 'Supprimer cette campagne…', en: 'Delete this campaign…' },
  deleteOlder: { fr: 'Supprimer les campagnes antérieures…', en: 'Delete earlier campaigns…' },
  deleteHelp: {
    fr: 'La suppression est définitive. Les campagnes exportées, les approbations et les sceaux sont conservés.',
    en: 'This cannot be undone. Exported campaigns, approvals and seals are kept.',
  },
  openScenario: { fr: 'Ouvrir le scénario actuel', en: 'Open the scenario as it is now' },
  when: { fr: 'Date', en: 'Date' },
  what: { fr: 'Acte', en: 'Act' },
  subject: { fr: 'Objet', en: 'Subject' },
  by: { fr: 'Par', en: 'By' },
  searchSignatures: { fr: 'Objet, nom ou motif', en: 'Subject, name or reason' },
} satisfies Record<string, Text>

export const scopeNames: Record<Scope, Text> = {
  all: { fr: 'Tout le corpus', en: 'Whole corpus' },
  changed: { fr: 'Scénarios modifiés', en: 'Changed scenarios' },
  failed: { fr: 'Échecs relancés', en: 'Failed scenarios' },
  selection: { fr: 'Sélection', en: 'Selection' },
}

export const unfinishedNames = {
  running: { fr: 'Campagne en cours', en: 'Campaign running' },
  interrupted: { fr: 'Campagne interrompue', en: 'Campaign interrupted' },
} satisfies Record<string, Text>

export const signatureNames: Record<RecordedSignature['kind'], Text> = {
  approval: { fr: 'Approbation', en: 'Approval' },
  seal: { fr: 'Sceau', en: 'Seal' },
  archive: { fr: 'Archivage', en: 'Archiving' },
}

export const standingNames: Record<SignatureStanding, Text> = {
  inForce: { fr: 'En vigueur', en: 'In force' },
  former: { fr: 'Antérieur', en: 'Former' },
  broken: { fr: 'Rompu', en: 'Broken' },
  edited: { fr: 'Retouché', en: 'Edited' },
  unreadable: { fr: 'Invérifiable', en: 'Unchecked' },
  gone: { fr: 'Disparu', en: 'Gone' },
}

/** Only for what calls for attention. */
export const standingNotes: Partial<Record<SignatureStanding, Text>> = {
  broken: {
    fr: 'L’oracle, ou un fichier qu’il cite, a changé depuis ce sceau.',
    en: 'The oracle, or a file that it points to, has changed since this seal.',
  },
  edited: {
    fr: 'Le fichier a été modifié à la main depuis\u00a0: rien ne garantit cette mention.',
    en: 'The file was edited by hand since: nothing vouches for this entry.',
  },
  unreadable: {
    fr: 'Ce fichier, ou un fichier qu’il cite, est illisible. Corrigez-le pour savoir si cette mention tient toujours.',
    en: 'This file, or one that it points to, cannot be read. Mend it to learn whether this entry still holds.',
  },
  gone: {
    fr: 'Le corpus ne porte plus cette mention\u00a0: son fichier a été supprimé, ou remplacé par une autre version. Seul l’historique de cet ordinateur la conserve.',
    en: 'The corpus no longer records this: its file was deleted, or replaced by another version. Only this computer’s history keeps it.',
  },
}

export const deleteTitle = (count: number): Text => ({
  fr: `Supprimer ${counted(count, 'fr', 'campagne')}\u00a0?`,
  en: `Delete ${counted(count, 'en', 'campaign')}?`,
})
