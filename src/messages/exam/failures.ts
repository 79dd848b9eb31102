/** Why another party's answer does not count, or why it could not be asked for. */
import type { Examinee } from '../../model/examination/examinee.ts'
import type { Failure } from '../../model/failure.ts'
import { termKeys } from '../../model/terms/terms.ts'
import type { Text } from '../../model/text.ts'
import { failure, worded } from '../checks.ts'
import { wordPath } from '../diff.ts'
import { about } from '../failures.ts'
import { formatNumber, quoted } from '../format.ts'
import { factorNames } from '../keys/trace.ts'
import { fieldNames } from '../terms.ts'
import { examWords } from './sheet.ts'

/** Marking finds the column of answers by it, so its words never change. */
export const answerHeader: Text = { fr: 'Votre réponse', en: 'Your answer' }

const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim()

export function unsupported(reason: string): Failure {
  const said = oneLine(reason).slice(0, 300) || '—'
  return failure(
    'not_attempted',
    `Le programme ne traite pas ce cas\u00a0: ${said}`,
    `The program does not support this: ${said}`,
  )
}

export const leftBlank = failure('not_attempted', 'La question est restée sans réponse.', 'The question was left blank.')

export const notInWorkbook = failure(
  'not_attempted',
  'Le classeur ne contient pas cette question.',
  'The workbook does not hold this question.',
)

export const figureMissing = (path: string[]): Failure =>
  worded('figure_missing', (language) => {
    const name = `${wordPath(path, language)} (${path.join('.')})`
    return { fr: `Il manque à la réponse\u00a0: ${name}.`, en: `The answer lacks ${name}.` }
  })

export const refusesWithTotals = failure(
  'answer_invalid',
  'La réponse refuse les données et donne pourtant des totaux. Un refus ne contient pas totals.',
  'The answer refuses the inputs, and yet gives totals. A refusal holds none.',
)

export const programTimedOut = (seconds: number): Failure =>
  worded('timeout', (language) => {
    const limit = formatNumber(seconds, language, 3)
    return {
      fr: `Le programme a été arrêté au bout de ${limit} s. S’il lui faut plus de temps, augmentez le timeout du scénario.`,
      en: `The program was stopped after ${limit} s. If it needs longer, raise the scenario’s timeout.`,
    }
  })

export function programFlooded(pipe: 'stdout' | 'stderr', bytes: number): Failure {
  const size = bytes / 2 ** 20
  return failure(
    'output_too_large',
    `Le programme a été arrêté\u00a0: il a écrit plus de ${size} Mio sur ${pipe}.`,
    `The program was stopped: it wrote more than ${size} MiB to ${pipe}.`,
  )
}

export function programCrashed(status: number | string, errors: string): Failure {
  const last = oneLine(errors).slice(-600)
  return failure(
    'program_crashed',
    `Le programme s’est terminé en erreur (${status}).${last && ` Ses derniers messages\u00a0: ${last}`}`,
    `The program ended in error (${status}).${last && ` Its last messages: ${last}`}`,
  )
}

export function notJson(output: string): Failure {
  const start = oneLine(output.slice(0, 200))
  if (!start) return failure('answer_invalid', 'Le programme n’a rien écrit sur stdout.', 'The program wrote nothing to stdout.')
  return failure(
    'answer_invalid',
    `La sortie doit être un seul objet JSON, sans NaN ni journal, qui va sur stderr. Elle commence par ${quoted(start, 'fr')}.`,
    `The output must be one JSON object, with no NaN and no log, which belongs on stderr. It begins ${quoted(start, 'en')}.`,
  )
}

export function misshapen(path: string[], found: unknown): Failure {
  const [place, value] = [oneLine(path.join('.')).slice(0, 200), typeof found === 'number' ? `${found}` : JSON.stringify(found)]
  const shown = value?.slice(0, 80)
  const isQuoted = typeof found === 'string' && /^-?\d/.test(found) && path[0] !== 'anomalies'
  return failure(
    'answer_invalid',
    `Dans la réponse, ${place} ${shown ? `vaut ${shown}` : 'est absent'}, ce que answer.schema.json n’admet pas.${isQuoted ? ' Un chiffre est un nombre JSON, sans guillemets.' : ''}`,
    `In the answer, ${place} is ${shown ?? 'absent'}, which answer.schema.json does not allow.${isQuoted ? ' A figure is a JSON number, without quotes.' : ''}`,
  )
}

const inCell =
  (code: string, fr: string, en: string) =>
  (place: string, text: string): Failure =>
    failure(code, `${place}\u00a0: ${quoted(text, 'fr')} ${fr}`, `${place}: ${quoted(text, 'en')} ${en}`)

export const notANumber = inCell('answer_unreadable', 'n’est pas un nombre.', 'is not a number.')
export const notADate = inCell(
  'answer_unreadable',
  'n’est pas une date. Écrivez-la comme 31/12/2025.',
  'is not a date. Write it as 2025-12-31.',
)
export const ambiguousNumber = inCell(
  'answer_unreadable',
  'est un texte qui se lit de deux façons, avec des milliers ou des décimales. Saisissez-le comme un nombre.',
  'is text that reads two ways, with thousands or with decimals. Enter it as a number.',
)
export const brokenCell = inCell(
  'answer_unreadable',
  'est une erreur, ou une formule qui n’a pas été calculée. Recalculez le classeur dans Excel ou LibreOffice, puis enregistrez-le.',
  'is an error, or a formula that was never calculated. Recalculate the workbook in Excel or LibreOffice, then save it.',
)

export const answeredTwice = (first: string, second: string): Failure =>
  failure(
    'answer_unreadable',
    `${first} et ${second} donnent deux réponses à la même question. Effacez l’une des deux.`,
    `${first} and ${second} give two answers to the same question. Clear one of them.`,
  )

export const questionChanged = failure(
  'question_changed',
  'L’oracle a changé depuis que ce sujet a été écrit\u00a0: la réponse porte sur une autre question. Écrivez un nouveau sujet.',
  'The oracle has changed since this exam was written, so the answer is to another question. Write a new exam.',
)

/** What a question's numbers and dates go by, under their keys. */
export const datumNames: Record<string, Text> = {
  ...Object.fromEntries(Object.entries(termKeys).map(([key, { name }]) => [key, name])),
  ...fieldNames,
  exchange_rate: factorNames.exchangeRate,
  assets: examWords.assets,
  sensitivities: examWords.sizes,
}

export const dataAltered = (keys: string[]): Failure =>
  worded('data_altered', (language) => {
    const names = keys.map((key) => datumNames[key]?.[language] ?? key).join(', ')
    return {
      fr: `Les données de la question ont été modifiées dans le classeur (${names}). Elle est corrigée sur celles du sujet d’origine.`,
      en: `The question’s data were changed in the workbook (${names}). It is marked on those of the original exam.`,
    }
  })

export const notXlsx = about('not_an_exam', {
  fr: 'ce fichier n’est pas un classeur .xlsx. Ouvrez le sujet rempli dans Excel ou LibreOffice, et enregistrez-le à ce format.',
  en: 'this file is not an .xlsx workbook. Open the filled-in exam in Excel or LibreOffice, and save it in that format.',
})

export const notAnExam = about('not_an_exam', {
  fr: 'ce fichier ne contient aucune question d’examen. Partez d’un sujet écrit par Etalon, gardez sa colonne Repère, et enregistrez-le en .xlsx.',
  en: 'this file holds no exam question. Start from an exam that Etalon wrote, keep its Label column, and save it as .xlsx.',
})

export const ofAnotherCorpus = about('not_an_exam', {
  fr: 'aucune de ses questions ne correspond à ces scénarios. Ouvrez le corpus d’où vient ce sujet.',
  en: 'none of its questions matches these scenarios. Open the corpus that this exam came from.',
})

export const holdsAnswers = about('would_overwrite', {
  fr: 'ce sujet contient déjà des réponses, et ne sera pas remplacé. Choisissez un autre nom.',
  en: 'this exam already holds answers, and will not be replaced. Choose another name.',
})

export const notAWorkbookName = about('not_a_workbook_name', {
  fr: 'le nom d’un sujet se termine par .xlsx.',
  en: 'an exam’s name ends in .xlsx.',
})

export const tooManyPeople = (most: number): Failure =>
  failure(
    'too_large',
    `Une question porte sur ${formatNumber(most, 'fr')} salariés au plus.`,
    `A question is about ${formatNumber(most, 'en')} employees at most.`,
  )

export const nothingToAsk: Record<Examinee['kind'], Failure> = {
  program: failure(
    'nothing_to_ask',
    'Un programme est examiné sur des scénarios kill et red, et il n’y en a aucun ici.',
    'A program is examined on kills and reds, and there is none here.',
  ),
  workbook: failure(
    'nothing_to_ask',
    'Un sujet est fait de scénarios kill dont l’oracle est scellé, et il n’y en a aucun ici.',
    'An exam is made of kills whose oracle is sealed, and there is none here.',
  ),
}

export const emptyCommand = failure('no_command', 'Indiquez la commande après --program.', 'Give the command after --program.')

export const oneExaminee = failure(
  'one_examinee',
  '--program, --answers et --strength s’emploient séparément.',
  '--program, --answers and --strength are used one at a time.',
)

export const answersUnreadable = about('not_an_archive', {
  fr: 'les réponses de l’examen sont absentes de l’archive, ou illisibles.',
  en: 'the examination’s answers are missing from the archive, or cannot be read.',
})

/** Stands in a report for a reason that may quote a data file. */
export const reasonLeftOut: Text = {
  fr: 'Le programme ne traite pas ce cas. Son motif peut citer des données personnelles\u00a0: il se lit dans le terminal.',
  en: 'The program does not support this. Its reason may quote personal data: read it in the terminal.',
}

/** Stands in a report for what a program printed about a data file. */
export const outputLeftOut: Text = {
  fr: 'Le programme n’a pas donné de réponse lisible. Ses messages peuvent citer des données personnelles\u00a0: ils se lisent dans le terminal.',
  en: 'The program gave no readable answer. Its messages may quote personal data: read them in the terminal.',
}
