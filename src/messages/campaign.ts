/** What a campaign shows, in the words that the terminal, the app and the reports share. */
import type { Failure } from '../model/failure.ts'
import type { Assurance, Campaign, Status } from '../model/results/outcome.ts'
import type { Origin } from '../model/corpus/oracle.ts'
import type { Language, Text } from '../model/text.ts'
import { counted, formatNumber, quoted } from './format.ts'
import { originNames } from './terms.ts'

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

export const accuracyNotShown: Text = {
  fr: 'Exactitude non démontrée : aucun oracle indépendant (kill) ne confirme ces chiffres.',
  en: 'Accuracy not shown: no independent oracle (kill) confirms these figures.',
}

export function wordCounts({ passed, failed, error }: Record<Status, number>, language: Language): string {
  const [bad, broken] = [failed, error].map((count) => formatNumber(count, language))
  return language === 'fr'
    ? `${counted(passed, 'fr', 'scénario réussi', 'scénarios réussis')}, ${bad} en échec, ${broken} en erreur`
    : `${counted(passed, 'en', 'scenario')} passed, ${bad} failed, ${broken} in error`
}

/** One sentence for each kind of proof that the passing scenarios give. */
export function wordAssurance({ proven, provenBy, reperformed, refused, frozen }: Assurance, language: Language): string[] {
  const number = (count: number): string => formatNumber(count, language)
  const by = (Object.keys(provenBy) as Origin[])
    .filter((origin) => provenBy[origin] > 0)
    .map((origin) => `${originNames[origin][language]}${language === 'fr' ? ' :' : ':'} ${number(provenBy[origin])}`)
    .join(', ')
  const sentences: (Text | false)[] = [
    proven > 0
      ? {
          fr: `Prouvés par un oracle indépendant : ${number(proven)} (${by}).`,
          en: `Proven by an independent oracle: ${number(proven)} (${by}).`,
        }
      : accuracyNotShown,
    reperformed > 0 && {
      fr: `Contre-calculés sur les résultats d’un tiers : ${number(reperformed)}.`,
      en: `Reperformed against someone else’s results: ${number(reperformed)}.`,
    },
    refused > 0 && {
      fr: `Données fautives refusées, comme attendu : ${number(refused)}.`,
      en: `Bad inputs refused, as they should be: ${number(refused)}.`,
    },
    frozen > 0 && {
      fr: `Seulement figés : ${number(frozen)}. Ces résultats n’ont pas bougé, ce qui ne prouve pas qu’ils sont justes.`,
      en: `Only frozen: ${number(frozen)}. These outputs have not moved, which does not prove them right.`,
    },
  ]
  return sentences.flatMap((sentence) => (sentence ? [sentence[language]] : []))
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
