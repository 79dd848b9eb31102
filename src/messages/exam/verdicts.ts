/** An examination's verdicts, in the words that the terminal, the app and the reports share. */
import type { Examined, Examinee } from '../../model/examination/examinee.ts'
import type { InputChange } from '../../model/results/explanation.ts'
import type { Language, Text } from '../../model/text.ts'
import { wordChange } from '../explain/steps.ts'
import { counted, inBoth } from '../format.ts'

const kindNames: Record<Examinee['kind'], Text> = {
  program: { fr: 'programme', en: 'program' },
  workbook: { fr: 'classeur', en: 'workbook' },
}

export function wordExaminee({ kind, name }: Examinee): Text {
  const line = name.replace(/\p{Cc}+/gu, ' ')
  return { fr: `${kindNames[kind].fr} «\u00a0${line}\u00a0»`, en: `${kindNames[kind].en} “${line}”` }
}

export function examinationOf(examinee: Examinee): Text {
  const { fr, en } = wordExaminee(examinee)
  return { fr: `Examen du ${fr}`, en: `Examination of the ${en}` }
}

export const notEtalons = ({ kind }: Examinee): Text => ({
  fr: `Ces verdicts portent sur les réponses de ce ${kindNames[kind].fr}, et ne disent rien des chiffres d’Etalon.`,
  en: `These verdicts are on that ${kindNames[kind].en}’s answers, and say nothing of Etalon’s own figures.`,
})

export const questionName = (number: number): string => `Question ${number}`

const MOST_SUGGESTED = 4

const wordChanges = (changes: InputChange[], language: Language): string =>
  changes.map((change) => wordChange(change, language)).join(' + ')

/** What would give a wrong answer: a sentence, then one line for each set of changes that fits. */
export function wordSuggestions({ suggestions = [] }: Examined, language: Language): string[] {
  const { length } = suggestions
  if (length === 0) return []
  const lead = {
    fr: `Piste\u00a0: on retrouve tous ces chiffres avec ${length === 1 ? 'ce qui suit' : `chacune de ces ${length} explications, que cette question ne départage pas`}.`,
    en: `Suggestion: all these figures come out with ${length === 1 ? 'the following' : `any of these ${length} explanations, which this question cannot tell apart`}.`,
  }
  const shown = suggestions.slice(0, MOST_SUGGESTED).map((changes) => `• ${wordChanges(changes, language)}`)
  return [lead[language], ...shown, ...(length > MOST_SUGGESTED ? ['• …'] : [])]
}

export const questionsWritten = (count: number): Text =>
  inBoth(
    (language) => `${counted(count, language, 'question')}${{ fr: ', sans aucune réponse.', en: ', with no answer.' }[language]}`,
  )

export const leftOutOfExam: Text = { fr: 'Absents du sujet', en: 'Left out of the exam' }

export const howToMark = (file: string): Text => ({
  fr: `Une fois le sujet rempli, pour le corriger\u00a0: etalon run --answers "${file}"`,
  en: `Once it is filled in, to mark it: etalon run --answers "${file}"`,
})
