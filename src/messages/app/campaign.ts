import type { CampaignRecord, CampaignStatus, ScenarioQuery } from '../../model/ipc/results.ts'
import type { Proof } from '../../model/results/outcome.ts'
import type { Text } from '../../model/text.ts'
import { counted, formatNumber, inBoth } from '../format.ts'

export const campaignWords = {
  verdict: { fr: 'Verdict', en: 'Verdict' },
  scenarios: { fr: 'Scénarios', en: 'Scenarios' },
  scenario: { fr: 'Scénario', en: 'Scenario' },
  status: { fr: 'État', en: 'Status' },
  type: { fr: 'Type', en: 'Type' },
  anyType: { fr: 'Tous les types', en: 'All types' },
  result: { fr: 'Résultat', en: 'Result' },
  search: { fr: 'Nom, référence, étiquette', en: 'Name, reference or tag' },
  run: { fr: 'Exécuter', en: 'Run' },
  review: { fr: 'Revoir les écarts', en: 'Review diffs' },
  running: { fr: 'Campagne en cours', en: 'Campaign running' },
  checking: { fr: 'Vérification des derniers résultats…', en: 'Checking the latest results…' },
  checkingHelp: {
    fr: 'Etalon s’assure que leurs fichiers n’ont pas changé.',
    en: 'Etalon is making sure that their files have not changed.',
  },
  notRun: { fr: 'Pas encore exécuté', en: 'Not run yet' },
  notRunHelp: { fr: 'Lancez la campagne pour obtenir un verdict.', en: 'Run the campaign to get a verdict.' },
  noVerdict: { fr: 'Pas de verdict', en: 'No verdict' },
  incomplete: { fr: 'Verdict incomplet', en: 'No verdict yet' },
  changed: { fr: 'Ses fichiers ont changé depuis', en: 'Its files have changed since' },
  empty: { fr: 'Ce corpus n’a pas encore de scénario', en: 'This corpus has no scenario yet' },
  emptyHelp: {
    fr: 'Importez un fichier du personnel, saisissez vos hypothèses, puis écrivez un premier scénario.',
    en: 'Import a census, enter your assumptions, then write a first scenario.',
  },
  importCensus: { fr: 'Importer un fichier', en: 'Import a census' },
  noMatch: { fr: 'Aucun scénario ne correspond', en: 'No scenario matches' },
  showAll: { fr: 'Tout afficher', en: 'Show all' },
} satisfies Record<string, Text>

export const filterNames: Record<ScenarioQuery['filter'], Text> = {
  all: { fr: 'Tous', en: 'All' },
  failing: { fr: 'En échec', en: 'Failing' },
  stale: { fr: 'Périmés', en: 'Stale' },
  idle: { fr: 'Non exécutés', en: 'Not run' },
  warned: { fr: 'Avertissements', en: 'Warnings' },
  passed: { fr: 'Réussis', en: 'Passed' },
}

const proofLabels: Record<Proof, [one: string, many: string, english: string]> = {
  proven: ['prouvé par un oracle', 'prouvés par un oracle', 'proven by an oracle'],
  reperformed: ['contre-calculé', 'contre-calculés', 'reperformed'],
  reported: ['contre-calculé au total', 'contre-calculés au total', 'reperformed in total'],
  refused: ['refusé, comme attendu', 'refusés, comme attendu', 'rightly refused'],
  frozen: ['seulement figé', 'seulement figés', 'only frozen'],
  asserted: ['contrôlé par assertions', 'contrôlés par assertions', 'checked by assertions'],
}

/** What follows a count of passing scenarios. */
export const proofCount = (proof: Proof, count: number): Text => ({
  fr: proofLabels[proof][count > 1 ? 1 : 0],
  en: proofLabels[proof][2],
})

export const allPass = (total: number): Text =>
  total === 1
    ? { fr: 'Le scénario réussit', en: 'The scenario passes' }
    : { fr: `Les ${formatNumber(total, 'fr')} scénarios réussissent`, en: `All ${formatNumber(total, 'en')} scenarios pass` }

export const someFail = (failing: number, total: number): Text => ({
  fr: `${counted(failing, 'fr', 'scénario')} en échec sur ${formatNumber(total, 'fr')}`,
  en: `${formatNumber(failing, 'en')} of ${counted(total, 'en', 'scenario')} ${failing === 1 ? 'fails' : 'fail'}`,
})

export const staleCount = (count: number): Text => ({
  fr: counted(count, 'fr', 'résultat périmé', 'résultats périmés'),
  en: counted(count, 'en', 'stale result'),
})

export const warnedCount = (count: number): Text => ({
  fr: `${counted(count, 'fr', 'scénario')} avec des avertissements`,
  en: `${counted(count, 'en', 'scenario')} with warnings`,
})

export const warningCount = (count: number): Text => ({
  fr: counted(count, 'fr', 'avertissement'),
  en: counted(count, 'en', 'warning'),
})

export const idleCount = (count: number): Text => ({
  fr: counted(count, 'fr', 'scénario non exécuté', 'scénarios non exécutés'),
  en: `${counted(count, 'en', 'scenario')} not run`,
})

export const outOf = (part: number, total: number): Text =>
  inBoth((language) => `${formatNumber(part, language)} ${language === 'fr' ? 'sur' : 'of'} ${formatNumber(total, language)}`)

export const reusedCount = (count: number): Text => ({
  fr: `${counted(count, 'fr', 'résultat repris', 'résultats repris')} sans recalcul (même empreinte)`,
  en: `${counted(count, 'en', 'result')} reused (same fingerprint)`,
})

const endings: Partial<Record<CampaignStatus, Text>> = {
  failed: { fr: ' en échec', en: ' failed' },
  cancelled: { fr: ' annulée', en: ' cancelled' },
  interrupted: { fr: ' interrompue', en: ' interrupted' },
}

/** The verdict beside it rests on each scenario's latest result, so it says what that campaign covered and how it ended. */
export function lastCampaign({ status, scope, planned }: CampaignRecord, when: string, allPass: boolean): Text {
  const isPartial = scope === 'selection' || scope === 'failed'
  const ending = endings[status] ?? { fr: '', en: '' }
  const part = isPartial
    ? { fr: ` (partielle, ${counted(planned, 'fr', 'scénario')})`, en: ` (partial, ${counted(planned, 'en', 'scenario')})` }
    : { fr: '', en: '' }
  const since =
    allPass && status === 'failed'
      ? { fr: '\u00a0; résultats mis à jour depuis', en: '; results brought up to date since' }
      : { fr: '', en: '' }
  return {
    fr: `Dernière campagne${part.fr}${ending.fr} le ${when}${since.fr}`,
    en: `Last campaign${part.en}${ending.en}, ${when}${since.en}`,
  }
}

export const runOne = (id: string): Text => ({ fr: `Exécuter ${id}`, en: `Run ${id}` })
