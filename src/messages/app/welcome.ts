import type { ScenarioType } from '../../model/corpus/manifest.ts'
import type { Text } from '../../model/text.ts'

export const welcomeWords = {
  tagline: {
    fr: 'Prouvez que vos évaluations IAS 19 d’indemnités de fin de carrière sont justes.',
    en: 'Prove that your IAS 19 valuations of end-of-service benefits are right.',
  },
  examples: { fr: 'Un corpus complet, copié dans vos documents.', en: 'A full corpus, copied to your documents.' },
  open: { fr: 'Un dossier de scénarios et de données.', en: 'A folder of scenarios and their data.' },
  create: { fr: 'Partez de vos propres fichiers de paie.', en: 'Start from your own payroll files.' },
  recent: { fr: 'Corpus récents', en: 'Recent corpora' },
  lessons: { fr: 'Trois types de scénario', en: 'Three types of scenario' },
  notReopened: { fr: 'Le corpus n’a pas pu être ouvert', en: 'The corpus could not be opened' },
  offline: { fr: 'Aucune donnée ne quitte cet ordinateur', en: 'No data leaves this computer' },
} satisfies Record<string, Text>

export const typeLessons: Record<ScenarioType, Text> = {
  green: {
    fr: 'Fige un résultat. S’il bouge, Etalon dit pourquoi, et vous approuvez ou non. Il ne prouve pas que le chiffre est juste.',
    en: 'Freezes an output. If it moves, Etalon says why, and you approve or not. It does not prove the figure right.',
  },
  red: {
    fr: 'Soumet des données fautives. Il réussit quand elles sont refusées, et pour le bon motif.',
    en: 'Submits bad data. It passes when they are refused, and for the right reason.',
  },
  kill: {
    fr: 'Confronte le calcul à un oracle indépendant et scellé. Lui seul prouve qu’un chiffre est juste.',
    en: 'Checks the calculation against a sealed, independent oracle. It alone proves a figure right.',
  },
}

export const forgetRecent = (name: string): Text => ({ fr: `Retirer ${name} de la liste`, en: `Remove ${name} from the list` })
