/** What only the command line says. */
import type { Signed } from '../model/results/diff.ts'
import type { Failure } from '../model/failure.ts'
import type { Text } from '../model/text.ts'
import { counted, formatDay, formatNumber } from './format.ts'

export const headings = {
  reference: { fr: 'Référence :', en: 'Reference:' },
  expectations: { fr: 'Attentes', en: 'Expectations' },
  anomalies: { fr: 'Anomalies', en: 'Anomalies' },
  warnings: { fr: 'Avertissements', en: 'Warnings' },
  reading: { fr: 'Lecture des fichiers', en: 'How the files were read' },
  adjustments: {
    fr: 'Corrections, exclusions et anomalies justifiées',
    en: 'Corrections, exclusions and acknowledged anomalies',
  },
  sensitivities: { fr: 'Sensibilités', en: 'Sensitivities' },
  cashFlows: { fr: 'Flux de prestations', en: 'Cash flows' },
  year: { fr: 'Année', en: 'Year' },
  total: { fr: 'Total', en: 'Total' },
  why: { fr: 'Pourquoi', en: 'Why' },
  what: { fr: 'Ce qui a bougé', en: 'What moved' },
  employees: { fr: 'Salariés, par écart décroissant', en: 'Employees, largest gap first' },
  people: { fr: 'Salariés', en: 'Employees' },
  approvals: { fr: 'Approbations', en: 'Approvals' },
  before: { fr: 'Approuvé', en: 'Approved' },
  after: { fr: 'Actuel', en: 'Now' },
  gap: { fr: 'Écart', en: 'Gap' },
  moved: { fr: 'modifié', en: 'moved' },
  added: { fr: 'ajouté', en: 'added' },
  missing: { fr: 'manquant', en: 'missing' },
  stops: { fr: 'Scénarios concernés :', en: 'Scenarios affected:' },
} satisfies Record<string, Text>

export const traceHeadings = {
  inService: { fr: 'Présence', en: 'In service' },
  cause: { fr: 'Sortie', en: 'Exit' },
  probability: { fr: 'Probabilité', en: 'Probability' },
  months: { fr: 'Mois', en: 'Months' },
  salary: { fr: 'Salaire', en: 'Salary' },
  payment: { fr: 'Prestation', en: 'Payment' },
  discountFactor: { fr: 'Actualisation', en: 'Discount' },
  presentValue: { fr: 'Valeur actuelle', en: 'Present value' },
  share: { fr: 'Part acquise', en: 'Share' },
} satisfies Record<string, Text>

export const andMore = (count: number, command?: string): Text => ({
  fr: `… et ${formatNumber(count, 'fr')} de plus.${command ? ` Tout voir : ${command}` : ''}`,
  en: `… and ${formatNumber(count, 'en')} more.${command ? ` See all: ${command}` : ''}`,
})

export const seeDiff = (id: string): Text => ({
  fr: `Pour le détail : etalon diff ${id}`,
  en: `For the detail: etalon diff ${id}`,
})

export const seeWhy = (id: string): Text => ({
  fr: `Pour en chercher la cause\u00a0: etalon explain ${id}`,
  en: `To look for the cause: etalon explain ${id}`,
})

export const howToApprove = (id: string): Text => ({
  fr: `Si ce résultat est le bon : etalon approve ${id} --by NOM --reason MOTIF`,
  en: `If this output is the right one: etalon approve ${id} --by NAME --reason TEXT`,
})

export const signedBy = ({ by, at, reason }: Signed): Text => ({
  fr: `${formatDay(at, 'fr')}, ${by} : ${reason}`,
  en: `${formatDay(at, 'en')}, ${by}: ${reason}`,
})

export const created = (directory: string): Text => ({
  fr: `Corpus créé dans ${directory}. Pour l’exécuter : etalon run -C "${directory}"`,
  en: `Corpus made in ${directory}. To run it: etalon run -C "${directory}"`,
})

export const approved = (id: string, changed: boolean): Text =>
  changed
    ? { fr: `${id} : golden approuvé.`, en: `${id}: golden approved.` }
    : { fr: `${id} : ce résultat est déjà le golden.`, en: `${id}: this output is the golden already.` }

export const sealed = (id: string, changed: boolean): Text =>
  changed
    ? { fr: `${id} : oracle scellé.`, en: `${id}: oracle sealed.` }
    : { fr: `${id} : le sceau est déjà intact.`, en: `${id}: the seal is intact already.` }

export const howToRetire = (file: string): Text => ({
  fr: `Pour le retirer\u00a0: etalon retire ${file} --by NOM --reason MOTIF`,
  en: `To retire it: etalon retire ${file} --by NAME --reason TEXT`,
})

export const retired = (record: string): Text => ({
  fr: `Golden retiré. La trace en est dans ${record}.`,
  en: `Golden retired. The record is in ${record}.`,
})

export const checked = (scenarios: number, findings: number): Text => ({
  fr: `${counted(scenarios, 'fr', 'scénario vérifié', 'scénarios vérifiés')} sans calcul : ${findings ? counted(findings, 'fr', 'problème') : 'aucun problème'}.`,
  en: `${counted(scenarios, 'en', 'scenario')} checked without calculating: ${findings ? counted(findings, 'en', 'problem') : 'no problem'}.`,
})

export const strengthSummary = (kill: number, green: number, missed: number): Text => ({
  fr: `Sur ${kill + green + missed} erreurs glissées : ${counted(kill, 'fr', 'détectée')} par un kill, ${green} seulement par un green, ${counted(missed, 'fr', 'non détectée', 'non détectées')}.`,
  en: `Of ${kill + green + missed} planted mistakes: ${kill} caught by a kill, ${green} only by a green, ${missed} missed.`,
})

export const strengthLeftOut = (count: number): Text => ({
  fr: `Écartés, car déjà en échec ou en erreur : ${counted(count, 'fr', 'scénario')}.`,
  en: `Left out, as they do not pass to begin with: ${counted(count, 'en', 'scenario')}.`,
})

export function nameOneCase(id: string, cases: string[]): Failure {
  const list = cases.slice(0, 10).join(', ')
  return {
    code: 'no_such_scenario',
    text: { fr: `${id} a plusieurs cas. Nommez-en un : ${list}.`, en: `${id} has several cases. Name one: ${list}.` },
  }
}
