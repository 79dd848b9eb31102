/** The figures that an assertion can name. */
import { ONLY_ENTITY } from '../../model/datasets/dataset.ts'
import { childOf, listOf, mapOf, textOf, type Raw } from '../../model/corpus/raw.ts'
import { dboFields, headcountLines, sensitivityFactors, waterfallLines } from '../../model/results/result.ts'
import type { Pipeline } from '../../model/pipelines.ts'
import type { Held } from './slot.ts'

const PEOPLE_OFFERED = 50

const valued = ['dbo', ...dboFields.filter((field) => field !== 'dbo')]

export const employeeFields: Record<Pipeline, string[]> = {
  dbo: [...valued, 'age', 'service'],
  trajectoires: ['events.length'],
  waterfall: [...waterfallLines, 'events.length'],
}

export const pathKeys = (path: Held): string[] => (Array.isArray(path) ? path.map(textOf) : textOf(path).split('.'))

const figure = /^(?:(?:totals|cash_flows|anomalies|(?:entities|employees|sensitivities|periods)\..+)\.[\w.]+|\w+\.length)$/

/** False for what can lead to no figure in any result, such as the words of a search that was left unfinished. */
export const mayBePath = (path: Held): boolean => figure.test(pathKeys(path).join('.').trim())

/** A path as it is stored. An id or an entity's name may hold a point, and the path must then be a list. */
export function writtenPath(dotted: string): Raw {
  const parts =
    /^(employees)\.(.+?)\.(events\.(?:length|\d+\.\w+)|[a-z_]+)$/.exec(dotted) ??
    /^((?:periods\.\d+\.)?entities)\.(.+)\.([a-z_]+)$/.exec(dotted)
  const isPlain = !parts || !parts[2].includes('.')
  return isPlain ? dotted : [...parts[1].split('.'), parts[2], ...parts[3].split('.')]
}

/** What can be offered from the inputs alone. It takes no calculation, so it is all that an oracle's form is ever given. */
export function pathsOf(pipeline: Pipeline, inputs: Held): string[][] {
  const { opening, closing, photos, sensitivities } = mapOf(inputs)
  const sides = [inputs, opening, closing, ...listOf(photos)]
  const rows = sides.map((side) => childOf(side, 'census')).flatMap((census) => (Array.isArray(census) ? census : []))
  const distinct = (names: string[]): string[] => [...new Set(names.filter(Boolean))].slice(0, PEOPLE_OFFERED)
  const ids = distinct(rows.map((row) => textOf(childOf(row, 'id'))))
  const entities = distinct([
    ...rows.map((row) => textOf(childOf(row, 'entity'))),
    ...sides.flatMap((side) =>
      [childOf(side, 'entities'), childOf(childOf(side, 'census'), 'files')].flatMap((map) => Object.keys(mapOf(map))),
    ),
  ]).filter((name) => name !== ONLY_ENTITY)
  const groups = [['totals'], ...entities.map((name) => ['entities', name])]
  const under = (holders: string[][], keys: readonly string[]): string[][] =>
    holders.flatMap((holder) => keys.map((key) => [...holder, key]))
  const people = ids.flatMap((id) => employeeFields[pipeline].map((keys) => ['employees', id, ...keys.split('.')]))
  const counts = [
    ['anomalies', 'length'],
    ['employees', 'length'],
  ]
  if (pipeline === 'dbo') {
    const moves = sensitivityFactors.flatMap((factor) =>
      ['up', 'down'].map((way) => ['sensitivities', `${factor}_${way}`, 'dbo']),
    )

    return [...under(groups, [...valued, 'headcount', 'payroll']), ...people, ...(sensitivities ? moves : []), ...counts]
  }
  const periods = Array.from({ length: Math.max(1, listOf(photos).length - 1) }, (_, rank) => ['periods', String(rank)])
  const headcounts = under(
    periods.flatMap((period) => groups.map((group) => [...period, ...group])),
    headcountLines,
  )

  return [...(pipeline === 'waterfall' ? under(groups, waterfallLines) : []), ...headcounts, ...people, ...counts]
}
