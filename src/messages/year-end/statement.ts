/** What the window, the terminal and the reports all say of a waterfall, beside its lines. */
import { maturityBands, unitAt, waterfallGroups, type FigureName, type Unit } from '../../model/results/fields.ts'
import type { Outcome } from '../../model/results/outcome.ts'
import { experienceFigures, type Experience, type WaterfallFigures, type WaterfallTotals } from '../../model/results/result.ts'
import { heldBy, paysAwards, subtotals, type StatementPart, type Subtotal } from '../../model/results/statement.ts'
import { namesOf } from '../../model/terms/key.ts'
import type { Language, Text } from '../../model/text.ts'
import { namedSensitivities } from '../keys/sensitivities.ts'
import { uncapitalised } from '../keys/tables.ts'
import { headings } from '../terminal.ts'
import { fieldNames, figureNames, pipelineNames } from '../terms.ts'
import { ageBandName, judgementOf } from './names.ts'

export const partTitles: Record<StatementPart, Text> = {
  obligation: pipelineNames.waterfall,
  outside: { fr: 'Hors de la variation', en: 'Outside the waterfall' },
  assets: { fr: 'Actifs du régime et passif net', en: 'Plan assets and net liability' },
}

export const statementWords = {
  remarks: { fr: 'Lecture de la variation', en: 'How the waterfall reads' },
  experience: { fr: 'Expérience\u00a0: réel et attendu', en: 'Experience: actual against expected' },
  outlook: { fr: 'Exercice suivant et échéancier', en: 'Next year and maturities' },
  amount: { fr: 'Montant', en: 'Amount' },
} satisfies Record<string, Text>

/** `service cost + interest cost − interest income`. Empty for a subtotal that holds nothing. */
export function wordHeld(subtotal: Subtotal, totals: WaterfallTotals, isLongTerm: boolean, language: Language): string {
  const { added, less } = heldBy(subtotal, totals, isLongTerm)
  const name = (field: FigureName): string => uncapitalised(figureNames[field][language])
  return [added.map(name).join(' + '), ...less.map(name)].join(' − ').trim()
}

/** The judgements that had a say in the lines. */
export function wordJudgements({ classification = {} }: Partial<WaterfallFigures>, language: Language): string[] {
  return Object.entries(classification).flatMap(([key, value]) => judgementOf(key, value ?? '')?.note[language] ?? [])
}

/** Undefined for an opening that is written in place. */
export function wordOpeningCheck({ checks }: Pick<Outcome, 'checks'>, language: Language): string | undefined {
  const check = checks.find(({ kind }) => kind === 'opening')
  if (!check || check.kind === 'assertion') return undefined
  return check.passed ? `${check.expected[language]}.` : `✗ ${check.expected[language]} → ${check.actual[language]}`
}

export function wordRemarks(outcome: Outcome & { figures: WaterfallFigures }, language: Language): string[] {
  const { figures } = outcome
  const sums = subtotals.flatMap((subtotal) => {
    const held = wordHeld(subtotal, figures.totals, paysAwards(figures), language)
    return held ? `${figureNames[subtotal][language]} = ${held}` : []
  })
  return [...sums, ...wordJudgements(figures, language), wordOpeningCheck(outcome, language) ?? []].flat()
}

/** Named rows of figures, for any medium to lay out. */
export interface FigureSheet {
  title: string
  /** That of the names, then those of the values. */
  headers: string[]
  units: Unit[]
  rows: { name: string; values: number[]; isStrong?: boolean }[]
}

/** Null for a result that was stored without it. */
export function experienceSheet({ experience }: Partial<WaterfallFigures>, language: Language): FigureSheet | null {
  if (!experience) return null
  const values = (own: Experience): number[] => experienceFigures.map((figure) => own[figure])
  return {
    title: statementWords.experience[language],
    headers: [fieldNames.age, ...experienceFigures.map((figure) => figureNames[figure])].map((name) => name[language]),
    units: experienceFigures.map((figure) => unitAt([figure])),
    rows: [
      ...Object.entries(experience.by_age).map(([first, own]) => ({ name: ageBandName(first, language), values: values(own) })),
      { name: headings.total[language], values: values(experience.totals), isStrong: true },
    ],
  }
}

/** Null where the scenario does not ask for them. */
export function sensitivitySheet(figures: WaterfallFigures, language: Language): FigureSheet | null {
  const rows = namedSensitivities(figures, language).map(([name, dbo]) => ({ name, values: [dbo, dbo - figures.totals.closing] }))
  const headers = [headings.sensitivities, figureNames.closing, headings.gap].map((name) => name[language])
  return rows.length > 0 ? { title: headers[0], headers, units: ['amount', 'amount'], rows } : null
}

/** Next year's costs, then the payments by maturity. */
export function outlookSheets({ outlook, maturities }: Partial<WaterfallFigures>, language: Language): FigureSheet[] {
  if (!outlook || !maturities) return []
  const sheet = (title: Text, amounts: [Text, number | undefined][]): FigureSheet => ({
    title: title[language],
    headers: [title[language], statementWords.amount[language]],
    units: ['amount'],
    rows: amounts.flatMap(([name, amount]) => (amount === undefined ? [] : { name: name[language], values: [amount] })),
  })
  const costs = ['service_cost', 'interest_cost', 'interest_income', 'expected_payments'] as const
  return [
    sheet(
      waterfallGroups.outlook.name,
      costs.map((field) => [figureNames[field], outlook[field]]),
    ),
    sheet(
      waterfallGroups.maturities.name,
      namesOf(maturityBands).map((band) => [maturityBands[band].name, maturities[band]]),
    ),
  ]
}
