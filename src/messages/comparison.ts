/** What a comparison with someone else's file expects and finds, and why it fails. */
import type { Failure } from '../model/failure.ts'
import type { BothSides, Some } from '../model/results/outcome.ts'
import type { Text } from '../model/text.ts'
import { failure, worded } from './checks.ts'
import { counted, formatFigure, formatNumber, quoted } from './format.ts'

function wordSome({ count, first }: Some<string>): string {
  return first.slice(0, 5).join(', ') + (count > 5 ? '…' : '.')
}

function aboutIds(code: string, ids: Some<string>, text: Text): Failure {
  return failure(
    code,
    `${text.fr} (${formatNumber(ids.count, 'fr')}) : ${wordSome(ids)}`,
    `${text.en} (${formatNumber(ids.count, 'en')}): ${wordSome(ids)}`,
  )
}

export const comparisonVerdicts = {
  expected: (file: string): Text => ({ fr: `Mêmes résultats que ${file}`, en: `The same results as ${file}` }),
  actual: (compared: number, outside: number): Text => ({
    fr: `${counted(compared, 'fr', 'salarié comparé', 'salariés comparés')}, ${counted(outside, 'fr', 'écart')} hors tolérance`,
    en: `${counted(compared, 'en', 'employee')} compared, ${counted(outside, 'en', 'gap')} past the tolerance`,
  }),
  onlyOurs: (file: string, ids: Some<string>): Failure =>
    aboutIds('compare_missing', ids, { fr: `Salariés absents de ${file}`, en: `Employees missing from ${file}` }),
  onlyTheirs: (file: string, ids: Some<string>): Failure =>
    aboutIds('compare_unknown', ids, {
      fr: `Matricules de ${file} absents du résultat`,
      en: `Ids in ${file} that the result lacks`,
    }),
  twice: (file: string, ids: Some<string>): Failure =>
    aboutIds('compare_duplicate', ids, { fr: `Matricules en double dans ${file}`, en: `Ids that stand twice in ${file}` }),
  unreadable: (file: string, rows: Some<string>): Failure =>
    aboutIds('compare_unreadable', rows, {
      fr: `Lignes de ${file} dont le matricule ou un montant est vide ou illisible`,
      en: `Rows of ${file} with an id or a figure that is empty or unreadable`,
    }),
  nobody: (file: string): Failure =>
    failure('compare_empty', `Aucun salarié n’a pu être comparé avec ${file}.`, `No employee could be compared with ${file}.`),
  nothing: (file: string): Failure =>
    failure(
      'compare_no_amount',
      `Tous les montants comparés avec ${file} sont nuls, ce qui ne confirme rien. Comparez aussi l’engagement.`,
      `Every amount compared with ${file} is zero, which confirms nothing. Compare the obligation too.`,
    ),
  zeros: (file: string, count: number, [ours, theirs]: [string, string]): Failure =>
    failure(
      'compare_zeros',
      `Des matricules ne diffèrent que par leurs zéros de tête (${formatNumber(count, 'fr')}) : ${quoted(ours, 'fr')} ici, ${quoted(theirs, 'fr')} dans ${file}. Un tableur retire ces zéros : exportez de nouveau le fichier qui les a perdus, avec les matricules au format Texte.`,
      `Some ids differ only by their leading zeros (${formatNumber(count, 'en')}): ${quoted(ours, 'en')} here, ${quoted(theirs, 'en')} in ${file}. A spreadsheet drops such zeros: export the file that lost them again, with its ids as text.`,
    ),
  unknownField: (field: string, known: string[]): Failure =>
    failure(
      'compare_field_unknown',
      `compare.columns : ${quoted(field, 'fr')} n’est pas un montant par salarié (${known.join(', ')}).`,
      `compare.columns: ${quoted(field, 'en')} is not a figure by employee (${known.join(', ')}).`,
    ),
  gap: (header: string, outside: number, worst: BothSides & { employee: string }): Failure =>
    worded('compare_gap', (language) => {
      const [ours, theirs] = [worst.ours, worst.theirs].map((value) => formatFigure(value, language))
      return {
        fr: `${header} : ${counted(outside, 'fr', 'salarié')} hors tolérance. Le plus grand de ces écarts est celui de ${worst.employee} : ${ours} ici, ${theirs} dans le fichier.`,
        en: `${header}: ${counted(outside, 'en', 'employee')} past the tolerance. The largest of these gaps is that of ${worst.employee}: ${ours} here, ${theirs} in the file.`,
      }
    }),
  total: ({ header, ...totals }: BothSides & { header: string }): Failure =>
    worded('compare_total', (language) => {
      const [ours, theirs] = [totals.ours, totals.theirs].map((value) => formatFigure(value, language))
      return {
        fr: `${header} : le total est hors tolérance, ${ours} ici contre ${theirs} dans le fichier.`,
        en: `${header}: the total is past the tolerance, ${ours} here against ${theirs} in the file.`,
      }
    }),
}

/** The code of the reading note that fails a comparison. */
export const WRONG_TOTAL = 'compare_total_row'

export const wrongTotal = (header: string, row: number, stated: number, sum: number): Failure =>
  worded(WRONG_TOTAL, (language) => {
    const [name, total, rows] = [quoted(header, language), formatFigure(stated, language), formatFigure(sum, language)]
    return {
      fr: `Le total de ${name}, ligne ${row}, vaut ${total}, alors que ses lignes font ${rows}. Faites expliquer cet écart, puis corrigez le fichier ou écartez cette ligne (exclude).`,
      en: `The total of ${name}, in row ${row}, is ${total}, but its rows add up to ${rows}. Have that gap explained, then mend the file or leave that row out (exclude).`,
    }
  })
