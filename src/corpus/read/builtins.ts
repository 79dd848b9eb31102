/** The mortality tables and plans that ship inside the program. */
import type { Builtin } from '../../model/corpus/inventory.ts'
import { remembered } from '../../model/remembered.ts'
import type { LifeTable } from '../../model/terms/terms.ts'
import type { Text } from '../../model/text.ts'
import citations from '../../../resources/citations.yaml?raw'
import planProvenance from '../../../resources/plans.yaml?raw'
import tableProvenance from '../../../resources/tables.yaml?raw'
import { parseYaml } from './yaml.ts'

function byName(files: Record<string, string>): Map<string, string> {
  return new Map(Object.entries(files).map(([path, text]) => [path.replace(/^.*\/|\.\w+$/g, ''), text]))
}

const tables = byName(import.meta.glob('../../../resources/tables/*.csv', { query: '?raw', import: 'default', eager: true }))

/** The YAML of each built-in plan, by name. */
export const builtinPlans = byName(
  import.meta.glob('../../../resources/plans/*.yaml', { query: '?raw', import: 'default', eager: true }),
)

export const builtinTableNames = [...tables.keys()]

/** Death rates from age 0. The regulations end each table with the last age at which anyone lives. */
function builtinDeathRates(name: string): number[] | undefined {
  const rows = tables.get(name)?.trim().split('\n').slice(1)
  const lx = rows?.map((row) => Number(row.split(',')[1])).filter((living) => living > 0)
  return lx?.map((living, age) => 1 - (lx[age + 1] ?? 0) / living)
}

const lifeTables = new Map<string, LifeTable | undefined>()

/** With no shift or scale. */
export function builtinLifeTable(table: string): LifeTable | undefined {
  return remembered(lifeTables, table, () => {
    const qx = builtinDeathRates(table)
    return qx && { table, first_age: 0, qx, shift: 0, scale: 1 }
  })
}

/** The tables that are used together, one for each sex. */
export const builtinTablePairs = [
  { M: 'cima-h', F: 'cima-f' },
  { M: 'th-00-02', F: 'tf-00-02' },
  { M: 'td-88-90', F: 'tv-88-90' },
]

type Provenance = Omit<Builtin, 'name'>

export interface Catalogue {
  tables: Record<string, Provenance>
  plans: Record<string, Provenance>
  citations: { citation: string; topic: Text }[]
}

export function builtinCatalogue(): Catalogue {
  const read = (source: string): unknown => parseYaml(source, 'resources').raw
  return { tables: read(tableProvenance), plans: read(planProvenance), citations: read(citations) } as Catalogue
}
