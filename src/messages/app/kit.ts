/** Words that any screen may need. */
import type { Text } from '../../model/text.ts'
import { counted, inBoth } from '../format.ts'

export const kitWords = {
  cancel: { fr: 'Annuler', en: 'Cancel' },
  close: { fr: 'Fermer', en: 'Close' },
  retry: { fr: 'Réessayer', en: 'Try again' },
  loading: { fr: 'Chargement…', en: 'Loading…' },
  more: { fr: 'Plus d’actions', en: 'More actions' },
  choose: { fr: 'Choisir…', en: 'Choose…' },
  suggestions: { fr: 'Suggestions', en: 'Suggestions' },
  clear: { fr: 'Effacer la recherche', en: 'Clear the search' },
  noMatch: { fr: 'Aucune ligne ne correspond.', en: 'No row matches.' },
  notifications: { fr: 'Notifications', en: 'Notifications' },
  copy: { fr: 'Copier pour Excel', en: 'Copy for Excel' },
  name: { fr: 'Votre nom', en: 'Your name' },
  reason: { fr: 'Motif', en: 'Reason' },
  nameNeeded: { fr: 'Indiquez qui signe.', en: 'Say who is signing.' },
  reasonNeeded: { fr: 'Indiquez le motif\u00a0: l’auditeur le lira.', en: 'Give the reason: the auditor will read it.' },
  total: { fr: 'Total', en: 'Total' },
} satisfies Record<string, Text>

export const stateNames = {
  pending: { fr: 'En attente', en: 'Waiting' },
  running: { fr: 'En cours', en: 'Running' },
  idle: { fr: 'Non exécuté', en: 'Not run' },
  stale: { fr: 'Périmé', en: 'Stale' },
  cancelled: { fr: 'Annulée', en: 'Cancelled' },
  interrupted: { fr: 'Interrompue', en: 'Interrupted' },
  warning: { fr: 'Avertissement', en: 'Warning' },
} satisfies Record<string, Text>

export const rowsCopied = (count: number): Text => ({
  fr: `${counted(count, 'fr', 'ligne copiée', 'lignes copiées')}. Collez dans Excel.`,
  en: `${counted(count, 'en', 'row')} copied. Paste into Excel.`,
})

export const atLine = (file: string, line?: number): Text =>
  inBoth((language) => (line ? `${file}, ${language === 'fr' ? 'ligne' : 'line'} ${line}` : file))

export const tooManyToCopy = (most: number): Text => ({
  fr: `Le presse-papiers prend au plus ${counted(most, 'fr', 'ligne')}. Affinez la recherche, ou exportez le classeur.`,
  en: `The clipboard takes at most ${counted(most, 'en', 'row')}. Narrow the search, or export the workbook.`,
})
