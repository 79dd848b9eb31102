/** The figures that an assertion can name. */
import { ONLY_ENTITY } from '../../model/datasets/dataset.ts'
import { childOf, listOf, mapOf, textOf, type Raw } from '../../model/corpus/raw.ts'
import { figureGroups, groupsHolding, maturityBands, type FigureName } from '../../model/results/fields.ts'
import { fieldsOf } from '../../model/results/figures.ts'
import { experienceFigures, headcountLines, sensitivityFactors } from '../../model/results/result.ts'
import { assetFields } from '../../model/results/statement.ts'
import { about, type Pipeline } from '../../model/pipelines.ts'
import type { Held } from './slot.ts'

const PEOPLE_OFFERED = 50

/** The headline first, then the other fields that employees and totals share. */
function offeredFields(pipeline: Pipeline, holder: 'employees' | 'totals'): string[] {
  const { headline, fields } = about(pipeline)
  const rank = (field: FigureName): number => (field === headline ? 0 : fields[field]!.only ? 2 : 1)
  return fieldsOf(pipeline, holder).toSorted((a, b) => rank(a) - rank(b))
}

export const employeeFields = (pipeline: Pipeline): string[] => [
  ...offeredFields(pipeline, 'employees'),
  ...(about(pipeline).links ? ['events.length'] : []),
]

export const pathKeys = (path: Held): string[] => (Array.isArray(path) ? path.map(textOf) : textOf(path).split('.'))

const anyGroup = [...Object.keys(figureGroups), 'employees', 'anomalies'].join('|')
const namedGroup = groupsHolding('named').join('|')
const figure = new RegExp(String.raw`^(?:(?:${anyGroup})\.(?:.+\.)?[\w.]+|\w+\.length)$`)
const underName = new RegExp(String.raw`^((?:periods\.\d+\.)?(?:${namedGroup}))\.(.+)\.([a-z_]+)$`)

/** False for what can lead to no figure in any result, such as the words of a search that was left unfinished. */
export const mayBePath = (path: Held): boolean => figure.test(pathKeys(path).join('.').trim())

/** A path as it is stored. An id or an entity's name may hold a point, and the path must then be a list. */
export function writtenPath(dotted: string): Raw {
  const parts = /^(employees)\.(.+?)\.(events\.(?:length|\d+\.\w+)|[a-z_]+)$/.exec(dotted) ?? underName.exec(dotted)
  const isPlain = !parts || !parts[2].includes('.')
  return isPlain ? dotted : [...parts[1].split('.'), parts[2], ...parts[3].split('.')]
}

/** What can be offered from the inputs alone. It takes no calculation, so it is all that an oracle's form is ever given. */
export function pathsOf(pipeline: Pipeline, inputs: Held): string[][] {
  const { opening, closing, photos, sensitivities, assets } = mapOf(inputs)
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
  const people = ids.flatMap((id) => employeeFields(pipeline).map((keys) => ['employees', id, ...keys.split('.')]))
  const counts = [
    ['anomalies', 'length'],
    ['employees', 'length'],
  ]
  const { links, groups: figures } = about(pipeline)
  const shocks = (sensitivities && figures.sensitivities ? sensitivityFactors : []).flatMap((factor) =>
    ['up', 'down'].map((way) => ['sensitivities', `${factor}_${way}`, 'dbo']),
  )
  const periods = Array.from({ length: links ? Math.max(1, listOf(photos).length - 1) : 0 }, (_, rank) => [
    'periods',
    String(rank),
  ])
  const headcounts = under(
    periods.flatMap((period) => groups.map((group) => [...period, ...group])),
    headcountLines,
  )
  const absent: string[] = assets ? [] : assetFields
  const totals = offeredFields(pipeline, 'totals').filter((field) => !absent.includes(field))
  const yearEnd = [
    ...under([['experience', 'totals']], experienceFigures),
    ...under(
      [['outlook']],
      ['service_cost', 'interest_cost', 'expected_payments', 'duration', ...(assets ? ['interest_income'] : [])],
    ),
    ...under([['maturities']], Object.keys(maturityBands)),
  ].filter(([group]) => group in figures)
  return [...under(groups, totals), ...headcounts, ...people, ...shocks, ...yearEnd, ...counts]
}
