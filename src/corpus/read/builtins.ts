/** The mortality tables and plans that ship inside the program. */
import type { Builtin } from '../../model/corpus/inventory.ts'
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
export function builtinDeathRates(name: string): number[] | undefined {
  const rows = tables.get(name)?.trim().split('\n').slice(1)
  const lx = rows?.map((row) => Number(row.split(',')[1])).filter((living) => living > 0)
  return lx?.map((living, age) => 1 - (lx[age + 1] ?? 0) / living)
}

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
