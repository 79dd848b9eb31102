/** What a pass shows, in the words that the terminal, the app and the reports share. */
import { origins } from '../model/corpus/oracle.ts'
import {
  isSample,
  proofOf,
  proofs,
  type Assurance,
  type ByOrigin,
  type ComparisonSummary,
  type Outcome,
  type Proof,
} from '../model/results/outcome.ts'
import type { Examinee } from '../model/examination/examinee.ts'
import type { Language, Text } from '../model/text.ts'
import { examinationOf, notEtalons, wordExaminee } from './exam/verdicts.ts'
import { counted, formatNumber, formatPercent, inBoth } from './format.ts'
import { originNames, statusNames } from './terms.ts'

export const proofNames: Record<Proof, Text> = {
  proven: { fr: 'Prouvé par un oracle', en: 'Proven by an oracle' },
  reperformed: { fr: 'Contre-calculé', en: 'Reperformed' },
  reported: { fr: 'Contre-calculé au total', en: 'Reperformed in total' },
  refused: { fr: 'Refusé, comme attendu', en: 'Refused, as it should be' },
  frozen: { fr: 'Seulement figé', en: 'Only frozen' },
  asserted: { fr: 'Contrôlé par assertions', en: 'Checked by assertions' },
}

export const proofMeanings: Record<Proof, Text> = {
  proven: {
    fr: 'Le calcul retrouve des chiffres établis sans lui, puis scellés.',
    en: 'The calculation reaches figures that were worked out without it, then sealed.',
  },
  reperformed: {
    fr: 'Le calcul retrouve, salarié par salarié, les résultats d’un tiers.',
    en: 'The calculation matches someone else’s results, employee by employee.',
  },
  reported: {
    fr: 'Le calcul retrouve les totaux d’un tiers. Des écarts individuels peuvent s’y compenser.',
    en: 'The calculation matches someone else’s totals. Gaps between employees may cancel out in them.',
  },
  refused: { fr: 'Des données fautives sont refusées, pour le bon motif.', en: 'Bad inputs are refused, for the right reason.' },
  frozen: {
    fr: 'Le résultat n’a pas bougé, ce qui ne prouve pas qu’il est juste.',
    en: 'The output has not moved, which does not prove it right.',
  },
  asserted: {
    fr: 'Les assertions tiennent. Sans golden, tout autre chiffre peut avoir bougé.',
    en: 'The assertions hold. With no golden, any other figure may have moved.',
  },
}

function wordSample({ compared, onlyOurs, share }: ComparisonSummary): Text {
  const all = compared + onlyOurs.count
  // Rounded down, so that nearly all never reads as all.
  const part = inBoth((language) => formatPercent(Math.floor((share ?? 0) * 1000) / 1000, language, 1))
  return {
    fr: `sur un échantillon\u00a0: ${counted(compared, 'fr', 'salarié')} sur ${formatNumber(all, 'fr')}${share === undefined ? '' : `, ${part.fr} de l’engagement`}`,
    en: `on a sample: ${formatNumber(compared, 'en')} of ${counted(all, 'en', 'employee')}${share === undefined ? '' : `, ${part.en} of the obligation`}`,
  }
}

/** What a scenario's pass shows, with how much a sample covers, or else its status. */
export function wordOutcome(outcome: Outcome): Text {
  const { examined, status } = outcome
  if (examined) return inBoth((language) => `${statusNames[status][language]} · ${wordExaminee(examined)[language]}`)
  const proof = proofOf(outcome)
  if (!proof) return statusNames[status]
  if (!isSample(outcome.comparison)) return proofNames[proof]
  const sample = wordSample(outcome.comparison!)
  return inBoth((language) => `${proofNames[proof][language]} ${sample[language]}`)
}

export const wordOrigins = (counts: ByOrigin, language: Language): string =>
  origins
    .filter((origin) => counts[origin] > 0)
    .map(
      (origin) =>
        `${originNames[origin][language]}${language === 'fr' ? '\u00a0:' : ':'} ${formatNumber(counts[origin], language)}`,
    )
    .join(', ')

/** What a count of passes is made of, or nothing. */
export function wordShares(proof: Proof, { provenBy, samples }: Assurance, language: Language): string {
  if (proof === 'proven') return wordOrigins(provenBy, language)
  if (proof !== 'reperformed' || samples === 0) return ''
  return { fr: 'sur un échantillon\u00a0: ', en: 'on a sample: ' }[language] + formatNumber(samples, language)
}

/** Null where an oracle, or a reperformance of every employee, confirms an amount. */
export function accuracyCaveat({ proven, amountless, reperformed, reported, samples }: Assurance): Text | null {
  if (proven > amountless || reperformed > samples) return null
  if (reperformed + reported > 0) {
    return {
      fr: 'Exactitude démontrée en partie\u00a0: le contre-calcul ne porte que sur des totaux ou un échantillon.',
      en: 'Accuracy shown in part: the reperformance covers only totals or a sample.',
    }
  }
  if (proven > 0) {
    return {
      fr: 'Exactitude non démontrée\u00a0: les oracles ne fixent aucun montant calculé, tel que l’engagement.',
      en: 'Accuracy not shown: the oracles pin no amount that is worked out, such as the obligation.',
    }
  }
  return {
    fr: 'Exactitude non démontrée\u00a0: ni oracle indépendant (kill) ni contre-calcul ne confirme ces chiffres.',
    en: 'Accuracy not shown: no independent oracle (kill) or reperformance confirms these figures.',
  }
}

export function carriedSeals({ carried }: Assurance): Text | null {
  if (carried === 0) return null
  return {
    fr: `Sceaux reportés par Etalon\u00a0: ${formatNumber(carried, 'fr')}. Ces oracles étaient intacts à l’export, qui y a remplacé des noms ou des textes privés. Le sceau de leur auteur ne se contrôle que sur le corpus d’origine.`,
    en: `Seals carried over by Etalon: ${formatNumber(carried, 'en')}. These oracles were intact at export, which replaced names or private text in them. Their author’s seal can be checked only on the original corpus.`,
  }
}

const tallies: Record<Proof, (count: string) => Text> = {
  proven: (count) => ({
    fr: `Prouvés par un oracle indépendant\u00a0: ${count}.`,
    en: `Proven by an independent oracle: ${count}.`,
  }),
  reperformed: (count) => ({
    fr: `Contre-calculés sur les résultats d’un tiers\u00a0: ${count}.`,
    en: `Reperformed against someone else’s results: ${count}.`,
  }),
  reported: (count) => ({
    fr: `Contre-calculés au total, sur les chiffres d’un tiers\u00a0: ${count}.`,
    en: `Reperformed in total, against someone else’s figures: ${count}.`,
  }),
  refused: (count) => ({
    fr: `Données fautives refusées, comme attendu\u00a0: ${count}.`,
    en: `Bad inputs refused, as they should be: ${count}.`,
  }),
  frozen: (count) => ({
    fr: `Seulement figés\u00a0: ${count}. Ces résultats n’ont pas bougé, ce qui ne prouve pas qu’ils sont justes.`,
    en: `Only frozen: ${count}. These outputs have not moved, which does not prove them right.`,
  }),
  asserted: (count) => ({
    fr: `Contrôlés par assertions\u00a0: ${count}. ${proofMeanings.asserted.fr}`,
    en: `Checked by assertions: ${count}. ${proofMeanings.asserted.en}`,
  }),
}

/** One sentence for each kind of proof that the passing scenarios give, after what they leave unshown. */
function wordAssurance(assurance: Assurance, language: Language): string[] {
  const sentences = proofs
    .filter((proof) => assurance[proof] > 0)
    .map((proof) => {
      const shares = wordShares(proof, assurance, language)
      return tallies[proof](formatNumber(assurance[proof], language) + (shares && ` (${shares})`))
    })
  return [accuracyCaveat(assurance), ...sentences, carriedSeals(assurance)].flatMap((sentence) => sentence?.[language] ?? [])
}

/** What a campaign's passes show or, for an examination, whose they are. */
export const wordShown = (
  { examinee, assurance }: { examinee?: Examinee; assurance: Assurance },
  language: Language,
): string[] =>
  examinee ? [`${examinationOf(examinee)[language]}.`, notEtalons(examinee)[language]] : wordAssurance(assurance, language)
