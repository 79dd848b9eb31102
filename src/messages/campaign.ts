/** What a campaign shows, in the words that the terminal, the app and the reports share. */
import type { Failure } from '../model/failure.ts'
import type { Campaign, Status } from '../model/results/outcome.ts'
import type { Language, Text } from '../model/text.ts'
import { counted, formatNumber, quoted } from './format.ts'

export const verdictNames: Record<Campaign['verdict'], Text> = {
  passed: { fr: 'Campagne réussie', en: 'Campaign passed' },
  failed: { fr: 'Campagne en échec', en: 'Campaign failed' },
  cancelled: { fr: 'Campagne annulée', en: 'Campaign cancelled' },
}

export const emptyCorpus: Text = {
  fr: 'Ce corpus ne contient aucun scénario : il ne prouve rien.',
  en: 'This corpus holds no scenario: it proves nothing.',
}

export const partialCampaign: Text = {
  fr: 'Campagne partielle : seule une sélection a été exécutée, et ce verdict ne vaut pas pour tout le corpus.',
  en: 'Partial campaign: only a selection ran, so this is no verdict on the whole corpus.',
}

export function wordCounts({ passed, failed, error }: Record<Status, number>, language: Language): string {
  const [bad, broken] = [failed, error].map((count) => formatNumber(count, language))
  return language === 'fr'
    ? `${counted(passed, 'fr', 'scénario réussi', 'scénarios réussis')}, ${bad} en échec, ${broken} en erreur`
    : `${counted(passed, 'en', 'scenario')} passed, ${bad} failed, ${broken} in error`
}

export function timedOut(seconds: number): Failure {
  const text = {
    fr: `Le scénario a été arrêté au bout de ${formatNumber(seconds, 'fr', 3)} s. S’il lui faut plus de temps, augmentez timeout.`,
    en: `The scenario was stopped after ${formatNumber(seconds, 'en', 3)} s. If it needs longer, raise its timeout.`,
  }
  return { code: 'timeout', text }
}

export const cancelled: Failure = { code: 'cancelled', text: { fr: 'L’exécution a été annulée.', en: 'The run was cancelled.' } }

export function unknownEmployee(employee: string): Failure {
  const text = {
    fr: `Le résultat ne contient aucun salarié de matricule ${quoted(employee, 'fr')}.`,
    en: `The result holds no employee with the id ${quoted(employee, 'en')}.`,
  }
  return { code: 'employee_unknown', text }
}
