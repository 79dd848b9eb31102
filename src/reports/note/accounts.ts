/** The tables that go into the accounts: the net liability, the cost, and the reconciliations (IAS 19 §120, §140-141). */
import { atDay, noteLines, noteWords as words, periodTo } from '../../messages/year-end/note.ts'
import { namedEntities } from '../../messages/terms.ts'
import type { WaterfallFigures, WaterfallTotals } from '../../model/results/result.ts'
import { paysAwards } from '../../model/results/statement.ts'
import type { Language, Text } from '../../model/text.ts'
import { totalled, totalRow, type FigureRow, type FigureTable } from './model.ts'
import { accountsOf, actuarialLines, apportion, assetLines, costLines, scopeLines, type Accounts, type Move } from './rounding.ts'

const paragraphs: Record<Move, string> = {
  method_change: 'IAS 8',
  service_cost: '§141(a)',
  new_entrants: '§141(a)',
  past_service_cost: '§141(d)',
  curtailments: '§141(d)',
  interest_cost: '§141(b)',
  interest_income: '§141(b)',
  experience: '§141(c)',
  demographic: '§141(c)(ii)',
  financial: '§141(c)(iii)',
  return_on_assets: '§141(c)(i)',
  contributions: '§141(f)',
  benefits_paid: '§141(g)',
  paid_from_assets: '§141(g)',
  transfers: '§141(h)',
  acquisitions: '§141(h)',
  disposals: '§141(h)',
}

/** A reader looks for these even where they are 0. */
const alwaysShown: Move[] = ['service_cost', 'interest_cost', ...actuarialLines, 'benefits_paid']

export interface AccountTables {
  position: FigureTable[]
  cost: FigureTable
  reconciliations: FigureTable[]
}

function positionTables(figures: WaterfallFigures, own: Accounts, isFunded: boolean, language: Language): FigureTable[] {
  const [{ from, to }] = figures.periods
  const table = (title: string, rows: FigureRow[]): FigureTable => ({
    kind: 'figures',
    title,
    columns: [to, from].map((day) => ({ title: atDay(day)[language] })),
    rows,
  })
  const parts = [
    { label: noteLines.obligation[language], paragraph: '§140(a)(ii)', values: [own.closing, own.opening] },
    { label: noteLines.assets[language], paragraph: '§140(a)(i)', values: [0 - own.assets_closing, 0 - own.assets_opening] },
  ]
  const entities = namedEntities(figures.entities, language)
  const shared = (balance: keyof Accounts & keyof WaterfallTotals): number[] =>
    apportion(
      own[balance],
      entities.map(([, totals]) => totals[balance] ?? 0),
    )
  const sides = ['closing', 'opening'] as const
  const obligations = sides.map(shared)
  const nets = sides.map((side, column) => shared(`assets_${side}`).map((held, rank) => obligations[column][rank] - held))
  const byEntity = (title: Text, total: Text, columns: number[][]): FigureTable => {
    const rows = entities.map(([label], rank) => ({ label, values: columns.map((shares) => shares[rank]) }))
    return table(title[language], totalled(total[language], rows, '§138'))
  }
  const breakdowns = [
    byEntity(words.byEntity, noteLines.obligation, obligations),
    byEntity(words.netByEntity, noteLines.net, nets),
  ]
  const shown = isFunded ? 2 : 1
  return [
    table('', totalled(noteLines.net[language], parts.slice(0, shown), '§57(a)')),
    ...breakdowns.slice(0, entities.length > 1 ? shown : 0),
  ]
}

/** `years` holds this year, then the one before if it is known. */
export function accountTables(years: WaterfallFigures[], language: Language): AccountTables {
  const accounts = years.map(({ totals }) => accountsOf(totals))
  const isFunded = accounts.some((own) => own.assets_opening || assetLines.some((line) => own[line]))
  const isLongTerm = paysAwards(years[0])
  const table = (title: Text | null, rows: FigureRow[]): FigureTable => ({
    kind: 'figures',
    title: title?.[language] ?? '',
    columns: years.map(({ periods }) => ({ title: periodTo(periods[0].to)[language] })),
    rows,
  })
  const row = (label: Text, value: (own: Accounts) => number, paragraph?: string): FigureRow => ({
    label: label[language],
    paragraph,
    values: accounts.map((own) => value(own) || 0),
  })
  const moves = (lines: readonly Move[], sign = 1): FigureRow[] =>
    lines
      .filter((line) => alwaysShown.includes(line) || accounts.some((own) => own[line] !== 0))
      .map((line) => row(noteLines[line], (own) => sign * own[line], paragraphs[line]))
  const reconciliation = (title: Text, paragraph: string, opening: (own: Accounts) => number, rows: FigureRow[]): FigureTable =>
    table(title, totalled(noteLines.closing[language], [row(noteLines.opening, opening, paragraph), ...rows], paragraph))

  const charged = [...moves(costLines), ...moves(['interest_income'], -1)]
  const remeasured = [...moves(actuarialLines), ...moves(['return_on_assets'], -1)]
  const components = isLongTerm
    ? [totalled(noteLines.profit_or_loss[language], [...charged, ...remeasured], '§156')]
    : [
        totalled(noteLines.profit_or_loss[language], charged, '§120(a)-(b)'),
        totalled(noteLines.remeasurements[language], remeasured, '§120(c)'),
      ]
  const subtotals = components.map((rows) => rows.at(-1)!)

  const obligation = reconciliation(
    noteLines.obligation,
    '§140(a)(ii)',
    (own) => own.opening,
    moves(['method_change', ...costLines, ...actuarialLines, 'benefits_paid', ...scopeLines]),
  )
  const assets = reconciliation(noteLines.assets, '§140(a)(i)', (own) => own.assets_opening, moves(assetLines))
  const net = reconciliation(noteLines.net, '§140(a)', (own) => own.opening - own.assets_opening, [
    ...moves(['method_change']),
    ...subtotals.map((subtotal) => ({ ...subtotal, adds: undefined })),
    ...moves(['contributions'], -1),
    row(noteLines.paid_net, (own) => own.benefits_paid - own.paid_from_assets, paragraphs.benefits_paid),
    ...moves(scopeLines),
  ])
  return {
    position: positionTables(years[0], accounts[0], isFunded, language),
    cost: table(null, [...components.flat(), ...(isLongTerm ? [] : [totalRow(noteLines.total[language], subtotals, '§120')])]),
    reconciliations: isFunded ? [obligation, assets, net] : [obligation],
  }
}
