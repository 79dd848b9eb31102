/** What a campaign shows, in the words that the terminal, the app and the reports share. */
import type { Failure } from '../model/failure.ts'
import type { Campaign, Counts } from '../model/results/outcome.ts'
import type { Language, Text } from '../model/text.ts'
import { counted, formatNumber, quoted } from './format.ts'

export const verdictNames: Record<Campaign['verdict'], Text> = {
  passed: { fr: 'Campagne réussie', en: 'Campaign passed' },
  failed: { fr: 'Campagne en échec', en: 'Campaign failed' },
  cancelled: { fr: 'Campagne annulée', en: 'Campaign cancelled' },
}

const passedInPart: Text = { fr: 'Campagne réussie en partie', en: 'Campaign passed in part' }

export const verdictName = ({ verdict, counts }: Pick<Campaign, 'verdict' | 'counts'>): Text =>
  verdict === 'passed' && counts['not attempted'] ? passedInPart : verdictNames[verdict]

export const emptyCorpus: Text = {
  fr: 'Ce corpus ne contient aucun scénario : il ne prouve rien.',
  en: 'This corpus holds no scenario: it proves nothing.',
}

export const partialCampaign: Text = {
  fr: 'Campagne partielle : seule une sélection a été exécutée, et ce verdict ne vaut pas pour tout le corpus.',
  en: 'Partial campaign: only a selection ran, so this is no verdict on the whole corpus.',
}

const someNotAttempted: Text = {
  fr: 'Campagne partielle\u00a0: ce qui n’a pas été traité n’est pas réussi, et ce verdict n’en dit rien.',
  en: 'Partial campaign: what was not attempted has not passed, and this verdict says nothing of it.',
}

export const whyPartial = ({ counts }: Pick<Campaign, 'counts'>): Text =>
  counts['not attempted'] ? someNotAttempted : partialCampaign

export function wordCounts({ passed, failed, error, 'not attempted': left }: Counts, language: Language): string {
  const [bad, broken] = [failed, error].map((count) => formatNumber(count, language))
  const rest = left
    ? { fr: `, ${counted(left, 'fr', 'non traité', 'non traités')}`, en: `, ${formatNumber(left, 'en')} not attempted` }[language]
    : ''
  return language === 'fr'
    ? `${counted(passed, 'fr', 'scénario réussi', 'scénarios réussis')}, ${bad} en échec, ${broken} en erreur${rest}`
    : `${counted(passed, 'en', 'scenario')} passed, ${bad} failed, ${broken} in error${rest}`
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
