import type { MortalityFile } from '../../model/datasets/dataset.ts'
import * as say from '../../messages/datasets/tables.ts'
import { decimalChoice, eitherNumber } from '../../messages/datasets/values.ts'
import type { Cell } from '../cells/cell.ts'
import { marks, type Mark } from '../cells/numbers.ts'
import type { Context } from '../context.ts'
import type { Table } from '../headers/locate.ts'
import { referenceTo } from '../headers/match.ts'
import type { Mapping } from '../headers/settle.ts'
import { asFractions, figuresOf, readDuration, readPoints, unitInHeader, type Figure } from './points.ts'

type Rates = Pick<MortalityFile, 'firstAge' | 'qx'>

function readAge(cell: Cell): number {
  const { value, unit } = readDuration(cell)
  return Number.isInteger(value) && value <= 150 && unit !== 'months' ? value : NaN
}

export async function readMortality(context: Context, table: Table, mapping: Mapping): Promise<MortalityFile> {
  const points = await readPoints(context, table, mapping, 'age', readAge)
  const header = (field: string): string => table.headers[mapping.get(field)![0]] ?? ''
  const read = (field: 'lx' | 'qx'): Rates => {
    const figures = figuresOf(context, points, mapping, field)
    const gap = figures.findIndex(({ key }, index) => key !== figures[0].key + index)
    if (gap > 0) throw context.problem(say.tableGap('age', figures[0].key + gap), figures[gap].row)
    const qx = field === 'lx' ? fromSurvivors(context, figures, header(field)) : fromRates(context, figures, header(field))
    if (qx.length === 0) throw context.problem(say.emptyTable)
    return { firstAge: figures[0].key, qx }
  }
  const given = (['lx', 'qx'] as const).filter((field) => mapping.has(field))
  const [field, ...unsettled] = given.length > 1 && context.settings.columns?.qx ? (['qx'] as const) : given
  const rates = read(field)
  if (unsettled.length > 0 && !context.settings.columns?.lx) {
    const age = firstDisagreement(rates, figuresOf(context, points, mapping, 'qx'))
    const choices = given.map((each) => ({
      label: say.readOnly(header(each)),
      patch: { columns: { ...context.settings.columns, [each]: [referenceTo(mapping.get(each)![0], table.headers)] } },
    }))
    if (age !== undefined) throw context.question(say.survivorsOrRates(age), 'columns', choices)
    context.note(say.survivorsNote)
  }
  return { kind: 'mortality', ...rates, notes: context.notes }
}

/** The first age at which printed rates differ from the survivors' by more than rounding, in the unit that suits them best. */
function firstDisagreement({ firstAge, qx }: Rates, figures: Figure[]): number | undefined {
  // Past 90, survivors are so few that their rounding swamps the rate.
  const shared = figures.filter(({ key }) => key <= 90 && qx[key - firstAge] !== undefined)
  const ages = (['fraction', 'percent', 'per_mille'] as const).map((unit) => {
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
  const rates = asFractions(figures, stated ?? 'fraction')
  const choices = (['percent', 'per_mille', 'fraction'] as const).map(say.unitChoice)
  const outside = figures.find((_, index) => rates[index] < 0 || rates[index] > 1)
  if (outside) {
    const wording = say.rateOutside(outside.key, outside.text)
    throw outside.value < 0 || stated
      ? context.problem(wording, outside.row)
      : context.question(wording, 'rates', choices.slice(0, 2), outside.row)
  }
  // A table of working ages in percent stays below 1: only its level gives it away. Short tables are made up for examples.
  const working = figures.flatMap((figure, index) =>
    figure.key <= 60 && figure.per === 1 && rates[index] < 1 ? [rates[index]] : [],
  )
  if (!stated && working.length >= 20 && Math.min(...working) > 0.005 && Math.max(...working) > 0.2) {
    throw context.question(say.ratesTooHigh, 'rates', choices)
  }
  if (stated && figures.some(({ per }) => per === 1)) context.note(say.unitNote(stated))
  return rates
}
