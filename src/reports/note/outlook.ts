/** The tables that look ahead: sensitivities, maturity and next year's cost (IAS 19 §145, §147). */
import { namedSensitivities } from '../../messages/keys/sensitivities.ts'
import { figureNames } from '../../messages/terms.ts'
import { atDay, noteLines, noteWords as words } from '../../messages/year-end/note.ts'
import { maturityBands } from '../../model/results/fields.ts'
import type { WaterfallFigures } from '../../model/results/result.ts'
import { namesOf } from '../../model/terms/key.ts'
import type { Language, Text } from '../../model/text.ts'
import { totalled, type FigureRow, type FigureTable } from './model.ts'
import { whole } from './rounding.ts'

/** Each effect is the gap between two rounded obligations. Last year's stands beside it where it had the same size. */
export function sensitivityTable([year, prior]: WaterfallFigures[], language: Language): FigureTable {
  const effectOn = ({ totals }: WaterfallFigures, dbo: number): number => whole(dbo) - whole(totals.closing)
  const before = new Map(prior && namedSensitivities(prior, language).map(([name, dbo]) => [name, effectOn(prior, dbo)]))
  const { closing } = year.totals
  return {
    kind: 'figures',
    title: words.assumption[language],
    columns: [
      { title: noteLines.obligation[language] },
      { title: words.effect[language] },
      { title: '%', unit: 'rate' },
      ...(prior ? [{ title: words.priorEffect[language] }] : []),
    ],
    rows: namedSensitivities(year, language).map(([label, dbo]) => ({
      label,
      values: [
        whole(dbo),
        effectOn(year, dbo),
        closing ? dbo / closing - 1 : null,
        ...(prior ? [before.get(label) ?? null] : []),
      ],
    })),
  }
}

export function cashFlowTables(years: WaterfallFigures[], language: Language): FigureTable[] {
  const table = (title: Text, rows: FigureRow[]): FigureTable => ({
    kind: 'figures',
    title: title[language],
    columns: years.map(({ periods }) => ({ title: atDay(periods[0].to)[language] })),
    rows,
  })
  const row = (label: Text, value: (year: WaterfallFigures) => number): FigureRow => ({
    label: label[language],
    values: years.map((year) => whole(value(year))),
  })
  const bands = namesOf(maturityBands).map((band) => row(maturityBands[band].name, ({ maturities }) => maturities[band]))
  const income = row(noteLines.interest_income, ({ outlook }) => -(outlook.interest_income ?? 0))
  const costs = [
    ...(['service_cost', 'interest_cost'] as const).map((line) => row(noteLines[line], ({ outlook }) => outlook[line])),
    ...(income.values.some(Boolean) ? [income] : []),
  ]
  return [
    table(words.profile, [
      {
        label: words.duration[language],
        paragraph: '§147(c)',
        unit: 'years',
        values: years.map(({ outlook }) => outlook.duration),
      },
      row(figureNames.headcount, ({ outlook }) => outlook.headcount),
    ]),
    table(words.maturities, totalled(noteLines.total[language], bands, '§147(c)')),
    table(words.forecast, totalled(noteLines.total[language], costs, '§120')),
  ]
}
