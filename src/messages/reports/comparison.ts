/** Someone else's figures beside ours, on screen and in the report. */
import type { MatchState } from '../../model/results/outcome.ts'
import type { Text } from '../../model/text.ts'
import { formatNumber } from '../format.ts'

export const comparisonWords = {
  title: { fr: 'Rapprochement avec un autre calcul', en: 'Reconciliation with another calculation' },
  figure: { fr: 'Montant', en: 'Figure' },
  ours: { fr: 'Etalon', en: 'Etalon' },
  theirs: { fr: 'Autre calcul', en: 'Other calculation' },
  net: { fr: 'Écart net', en: 'Net gap' },
  gross: { fr: 'Écart brut', en: 'Gross gap' },
  outside: { fr: 'Hors tolérance', en: 'Past tolerance' },
  meaning: {
    fr: 'Un écart est le chiffre de l’autre calcul moins celui d’Etalon. L’écart brut additionne, sans leur signe, ceux des salariés comparés : il montre ceux qui se compensent dans le total.',
    en: 'A gap is the other calculation’s figure less Etalon’s. The gross gap adds those of the employees compared without their sign, and so shows those that cancel out in the total.',
  },
  sample: { fr: 'Le fichier ne couvre qu’un échantillon.', en: 'The file covers only a sample.' },
  matched: { fr: 'Salariés comparés', en: 'Employees compared' },
  rows: { fr: 'Lignes', en: 'Rows' },
  row: { fr: 'Ligne du fichier', en: 'Row in the file' },
  state: { fr: 'État', en: 'State' },
  anyState: { fr: 'Tous les états', en: 'All states' },
  excess: { fr: 'Dépassement', en: 'Excess' },
  list: { fr: 'Voir la liste', en: 'See the list' },
  ofMatched: { fr: 'Salariés comparés seulement', en: 'Compared employees only' },
  view: { fr: 'Vue', en: 'View' },
  summary: { fr: 'Synthèse', en: 'Summary' },
  everyone: { fr: 'Tous les salariés', en: 'Every employee' },
  largest: { fr: 'Plus grands écarts', en: 'Largest gaps' },
  byAge: { fr: 'Écart net par âge', en: 'Net gap by age' },
  byService: { fr: 'Écart net par ancienneté', en: 'Net gap by service' },
} satisfies Record<string, Text>

export const matchNames: Record<MatchState, Text> = {
  within: { fr: 'Dans la tolérance', en: 'Within tolerance' },
  past: comparisonWords.outside,
  onlyOurs: { fr: 'Absents de l’autre calcul', en: 'Missing from the other calculation' },
  onlyTheirs: { fr: 'Seulement dans l’autre calcul', en: 'Only in the other calculation' },
  twice: { fr: 'Matricules en double', en: 'Repeated ids' },
  unreadable: { fr: 'Lignes illisibles', en: 'Unreadable rows' },
}

export const lineNames = { ...matchNames, matched: comparisonWords.matched, total: { fr: 'Total', en: 'Total' } }

export const comparedWith = (compared: number, file: string): Text => ({
  fr: `Salariés comparés : ${formatNumber(compared, 'fr')}, avec ${file}.`,
  en: `Employees compared: ${formatNumber(compared, 'en')}, with ${file}.`,
})

/** The five-year band that starts at `key`. */
export const bandName = (key: string): string => `${key}–${Number(key) + 4}`
