/** The Exam screen. */
import type { Failure } from '../../model/failure.ts'
import type { Text } from '../../model/text.ts'
import { counted } from '../format.ts'

export const examScreenWords = {
  purpose: {
    fr: 'Prouvez un autre outil qu’Etalon\u00a0: votre tableur, ou le logiciel d’un confrère. Ses verdicts restent à part de ceux d’Etalon.',
    en: 'Prove a tool other than Etalon: your own spreadsheet, or another firm’s software. Its verdicts stay apart from Etalon’s.',
  },
  first: { fr: '1. Écrire le sujet', en: '1. Write the exam' },
  write: { fr: 'Écrire le sujet…', en: 'Write the exam…' },
  second: { fr: '2. Corriger les réponses', en: '2. Mark the answers' },
  markHelp: {
    fr: 'Une fois le classeur rempli dans Excel ou LibreOffice. Une question vide est non traitée.',
    en: 'Once the workbook is filled in with Excel or LibreOffice. A blank question is not attempted.',
  },
  mark: { fr: 'Corriger un classeur…', en: 'Mark a workbook…' },
  markAgain: { fr: 'Corriger à nouveau', en: 'Mark again' },
  marking: { fr: 'Correction en cours', en: 'Marking' },
  archive: { fr: 'Dossier de preuve…', en: 'Evidence archive…' },
  fileStem: { fr: 'examen', en: 'exam' },
  program: {
    fr: 'Un logiciel qui se pilote en ligne de commande s’examine avec etalon run --program.',
    en: 'Software that has a command line is examined with etalon run --program.',
  },
  verdicts: { fr: 'Verdicts', en: 'Verdicts' },
  question: { fr: 'Question', en: 'Question' },
  scenario: { fr: 'Scénario', en: 'Scenario' },
  verdict: { fr: 'Verdict', en: 'Verdict' },
} satisfies Record<string, Text>

export const examWouldHold = (kills: number): Text =>
  kills === 0
    ? {
        fr: 'Ce corpus n’a aucun scénario kill à poser en question. Écrivez un oracle, scellez-le, puis écrivez son kill.',
        en: 'This corpus has no kill to put as a question. Write an oracle, seal it, then write its kill.',
      }
    : {
        fr: `Un classeur Excel de ${counted(kills, 'fr', 'question')}, une par kill, avec la méthode et sans les réponses.`,
        en: `An Excel workbook of ${counted(kills, 'en', 'question')}, one for each kill, with the method and without the answers.`,
      }

export const markedOn = (moment: string): Text => ({ fr: `Corrigé le ${moment}.`, en: `Marked on ${moment}.` })

export const nothingMarked: Failure = {
  code: 'nothing_marked',
  text: { fr: 'Corrigez d’abord un classeur.', en: 'Mark a workbook first.' },
}
