import type { DeathRates, MortalityFile } from '../../model/datasets/dataset.ts'
import type { Wording } from '../../messages/datasets/files.ts'
import * as say from '../../messages/datasets/tables.ts'
import { decimalChoice, eitherNumber } from '../../messages/datasets/values.ts'
import { cellText, type Cell } from '../cells/cell.ts'
import { marks, type Mark } from '../cells/numbers.ts'
import type { Context } from '../context.ts'
import type { Table } from '../headers/locate.ts'
import { referenceTo } from '../headers/match.ts'
import type { Mapping } from '../headers/settle.ts'
import { asFractions, figuresOf, readDuration, readPoints, unitInHeader, type Figure } from './points.ts'
import { fieldHeld, isOfWomen, menFirst, numbersIn, tableChoices } from './sexes.ts'

const units = ['percent', 'per_mille', 'per_10000', 'per_100000', 'fraction'] as const

/** `18`, `18 ans`, or the year that runs from it: `18-19`, `[18 ; 19[`. */
function readAge(cell: Cell): number {
  const [, from, to] = /^\[?(\d+) ?(?:[-–;,]|à|to) ?(\d+)(?: ans|[[)])?$/.exec(cellText(cell)) ?? []
  if (Number(to) === Number(from) + 1) return Number(from)
  const { value, unit } = readDuration(cell)
  return Number.isInteger(value) && value <= 150 && unit !== 'months' ? value : NaN
}

export async function readMortality(context: Context, table: Table, mapping: Mapping): Promise<MortalityFile> {
  const { headers, match } = table
  const { columns = {} } = context.settings
  const points = await readPoints(context, table, mapping, 'age', readAge)
  const rows = points.map(({ cells }) => cells)
  const given = (['lx', 'qx'] as const).filter((field) => mapping.has(field))
  const [field, ...unsettled] = given.length > 1 && columns.qx ? (['qx'] as const) : given
  const positions = menFirst(mapping.get(field)!, headers)
  const unread = [...headers.keys()].filter((position) => !match.used.has(position))
  const ask = (wording: Wording, others: number[]): Error =>
    context.question(wording, 'columns', tableChoices(context, table, [...positions, ...others]))

  const [rates, female] = positions.map((position): DeathRates => {
    const [header, figures] = [headers[position] ?? '', figuresOf(context, points, position, field)]
    const gap = figures.findIndex(({ key }, index) => key !== figures[0].key + index)
    if (gap > 0) throw context.problem(say.tableGap('age', figures[0].key + gap), figures[gap].row)
    // A few figures may be a slip, which has its own message.
    if (figures.length >= 10 && fieldHeld(numbersIn(rows, position)) !== field) throw ask(say.otherFigures(header, field), unread)
    const qx = field === 'lx' ? fromSurvivors(context, figures, header) : fromRates(context, figures, header)
    if (qx.length === 0) throw context.problem(say.emptyTable)
    return { firstAge: figures[0].key, qx }
  })
  if (field === 'lx' && context.settings.rates && given.length === 1) context.refuseIdle('rates')
  if (female) context.note(say.bothSexesNote(positions.map((position) => referenceTo(position, headers))))
  if (!columns.lx && !columns.qx) {
    const own = numbersIn(rows, positions[0])
    const isTable = (numbers: number[], position: number): boolean =>
      fieldHeld(numbers) === field && (isOfWomen(headers[position]) || (field === 'qx' && isAnotherTable(own, numbers)))
    const rival = unread.find((position) => isTable(numbersIn(rows, position), position))
    if (rival !== undefined) throw ask(say.secondTable(referenceTo(rival, headers)), [rival])
  }
  if (unsettled.length > 0 && !columns.lx) {
    const age = firstDisagreement(rates, figuresOf(context, points, mapping.get('qx')![0], 'qx'))
    const choices = given.map((each) => ({
      label: say.readOnly(headers[mapping.get(each)![0]] ?? ''),
      patch: { columns: { ...columns, [each]: [referenceTo(mapping.get(each)![0], headers)] } },
    }))
    if (age !== undefined) throw context.question(say.survivorsOrRates(age), 'columns', choices)
    context.note(say.survivorsNote)
  }
  return { kind: 'mortality', ...rates, ...(female && { female }), notes: context.notes }
}

/** Rates of the same order, and yet not the same ones rounded, or turned into central rates. */
function isAnotherTable(own: number[], others: number[]): boolean {
  const gaps = own.map((rate, index) => Math.abs(Math.log(others[index] / rate))).filter(Number.isFinite)
  const middle = gaps.toSorted((a, b) => a - b)[gaps.length >> 1]
  return middle > Math.log(1.1) && middle < Math.log(5)
}

/** The first age at which printed rates differ from the survivors' by more than rounding, in the unit that suits them best. */
function firstDisagreement({ firstAge, qx }: DeathRates, figures: Figure[]): number | undefined {
  // Past 90, survivors are so few that their rounding swamps the rate.
  const shared = figures.filter(({ key }) => key <= 90 && qx[key - firstAge] !== undefined)
  const ages = units.map((unit) => {
    const printed = asFractions(shared, unit)
    return shared.find(({ key }, index) => Math.abs(printed[index] - qx[key - firstAge]) > 2e-5 + 0.01 * qx[key - firstAge])?.key
  })
  return ages.includes(undefined) ? undefined : Math.max(...(ages as number[]))
}

const firstRise = (survivors: number[]): number => survivors.findIndex((each, index) => each < 0 || each > survivors[index - 1])

/** A table ends at the last age at which anyone lives. One that is cut short gives no rate there, as nothing says how many outlive it. */
function deathRates(survivors: number[]): number[] {
  const living = survivors.filter((each) => each > 0)
  const isWhole = living.length < survivors.length || living.at(-1)! <= living[0] / 1000
  return living.map((each, index) => 1 - (living[index + 1] ?? 0) / each).slice(0, isWhole ? undefined : -1)
}

function fromSurvivors(context: Context, figures: Figure[], header: string): number[] {
  const under = (decimal: Mark): number[] =>
    figures.map(({ value, either, mark }) => (either && mark === decimal ? value / 1000 : value))
  const doubtful = figures.find(({ either }) => either)
  const stated = context.settings.decimal
  // Survivors never rise, which nearly always tells what `99,511` means. The reading as thousands comes first.
  const readings = (stated ? [stated] : doubtful?.mark === ',' ? marks.toReversed() : marks).map(under)
  const sound = readings.filter((survivors) => firstRise(survivors) < 0)
  if (sound.length === 0) {
    const { key, row, value } = figures[Math.max(...readings.map(firstRise))]
    throw context.problem(value < 0 ? say.negativeSurvivors(key) : say.survivorsRise(key), row)
  }
  const [rates, others = rates] = sound.map(deathRates)
  if (doubtful && rates.some((rate, index) => Math.abs(rate - others[index]) > 1e-12)) {
    const shown = new Set(figures.flatMap(({ either, mark }) => (either || !mark ? [] : [mark])))
    if (shown.size === 1) return deathRates(under([...shown][0]))
    // A fall to a thousandth within a year is no survival curve.
    const plausible = [rates, others].filter((each) => each.every((rate) => rate < 0.99 || rate === 1))
    if (plausible.length === 1) return plausible[0]
    const choices = marks.map((mark) => decimalChoice(mark, doubtful.text))
    throw context.question(eitherNumber(header, doubtful.text, doubtful.row), 'decimal', choices, doubtful.row)
  }
  return rates
}

function fromRates(context: Context, figures: Figure[], header: string): number[] {
  const stated = context.settings.rates ?? unitInHeader(header)
  if (stated === 'discount_factor') context.refuseIdle('rates')
  const rates = asFractions(figures, stated ?? 'fraction')
  const choices = units.filter((unit) => asFractions(figures, unit).every((rate) => rate <= 1)).map(say.unitChoice)
  const outside = figures.find((_, index) => rates[index] < 0 || rates[index] > 1)
  if (outside) {
    const wording = say.rateOutside(outside.key, outside.text)
    throw outside.value < 0 || outside.per > 1 || context.settings.rates || choices.length === 0
      ? context.problem(wording, outside.row)
      : context.question(wording, 'rates', choices, outside.row)
  }
  // A table of working ages in percent stays below 1: only its level gives it away. Short tables are made up for examples.
  const working = figures.flatMap((figure, index) =>
    figure.key <= 60 && figure.per === 1 && rates[index] < 1 ? [rates[index]] : [],
  )
  if (!stated && working.length >= 20 && Math.min(...working) > 0.005 && Math.max(...working) > 0.2) {
    throw context.question(say.ratesTooHigh, 'rates', choices)
  }
  // No table has fewer than one death in 50,000 at every working age.
  if (stated && !context.settings.rates && working.length >= 20 && Math.max(...working) < 2e-5)
    throw context.question(say.ratesTooLow, 'rates', choices)
  if (stated && figures.some(({ per }) => per === 1)) context.note(say.unitNote(stated))
  return rates
}
