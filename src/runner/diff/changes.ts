/** The assumptions that changed since a golden, each with the way to put it back in today's inputs. */
import type { Reader } from '../../corpus/read/reader.ts'
import { tableContent, type Description } from '../../corpus/resolve/description.ts'
import { resolveBasis } from '../../corpus/resolve/terms.ts'
import { isMap } from '../../model/corpus/documents.ts'
import { parseDay } from '../../model/day.ts'
import { about, type Pipeline } from '../../model/pipelines.ts'
import type { BasisSpec } from '../../model/terms/basis.ts'
import { termKeys, type LifeTable } from '../../model/terms/terms.ts'
import { hashOf } from '../../corpus/hash.ts'
import { changedLeaves } from './leaves.ts'

/** One assumption. It has two paths where both dates of a waterfall share it. */
export interface AssumptionChange {
  paths: string[][]
  /** As the engine takes it. Null where the golden does not hold enough to tell. */
  former: { value: unknown } | null
}

/** These move no total. */
const idle = ['sensitivities', 'from']
const forms = ['bands', 'steps', 'best_of', 'sum_of']

const childAt = (holder: unknown, key: string): unknown => (isMap(holder) && Object.hasOwn(holder, key) ? holder[key] : undefined)
const valueAt = (tree: unknown, path: string[]): unknown => path.reduce(childAt, tree)

/** The same tree with another value at that path. */
export function withValue(tree: object, [key, ...rest]: string[], value: unknown): object {
  const { [key]: own, ...others } = tree as Record<string, object>
  const changed = rest.length > 0 ? withValue(own, rest, value) : value
  return changed === undefined ? others : { ...tree, [key]: changed }
}

/** The key that a changed value belongs to: a table of rates is one assumption, however many of its rows changed. */
function assumptionOf(leaf: string[], before: unknown, after: unknown): string[] {
  const end = leaf.findIndex((key, at) => {
    const [was, is] = [before, after].map((tree) => valueAt(tree, leaf.slice(0, at + 1)))
    if (!isMap(was) || !isMap(is)) return true
    if (leaf[at - 1] === 'benefits') return forms.some((form) => form in was !== form in is)
    const isName = ['entities', 'categories', 'assets'].includes(leaf[at - 1])
    return !isName && key !== 'benefits' && (Object.hasOwn(termKeys, key) || key === 'assets')
  })
  return leaf.slice(0, end + 1)
}

/** A golden holds a table's name and a hash of its rates, so the table must still give those rates. */
async function formerTable({ table, content, shift, scale }: Record<string, unknown>, reader: Reader): Promise<LifeTable> {
  const { mortality } = await resolveBasis({ mortality: table } as BasisSpec, reader)
  const columns = isMap(mortality) && 'M' in mortality ? [mortality.M, mortality.F] : [mortality]
  const same = (columns as LifeTable[]).find((column) => tableContent(column) === content)
  if (!same) throw new RangeError(`${String(table)} holds other rates`)
  return { ...same, shift, scale } as LifeTable
}

async function revived(value: unknown, reader: Reader): Promise<unknown> {
  if (!isMap(value)) return value
  if (typeof value.content === 'string') return formerTable(value, reader)
  const entries = []
  for (const [key, inner] of Object.entries(value)) entries.push([key, await revived(inner, reader)])
  return Object.fromEntries(entries)
}

/** In the order of today's inputs. */
export async function assumptionChanges(before: Description, after: Description, reader: Reader): Promise<AssumptionChange[]> {
  const [was, is] = [before.assumptions, after.assumptions]
  const { sides } = about(is.pipeline as Pipeline)
  const changes = new Map<string, AssumptionChange>()
  for (const leaf of changedLeaves(was, is, (a, b) => a === b)) {
    const path = assumptionOf(leaf.path, was, is)
    const within = sides.includes(path[0]) ? path.slice(1) : path
    if (idle.includes(within[0])) continue
    const value = valueAt(was, path)
    const key = hashOf([within, value ?? null, valueAt(is, path) ?? null])
    const known = changes.get(key)
    if (known && !known.paths.some(([side]) => side === path[0])) known.paths.push(path)
    if (known) continue
    const census = [...path.slice(0, -1), 'census'].join('.')
    // Another year's census cannot be valued at the former date.
    const isDated = within[0] === 'date' && before.datasets[census]?.fingerprint !== after.datasets[census]?.fingerprint
    const restored = within[0] === 'date' ? Promise.resolve(parseDay(value as string)) : revived(value, reader)
    const former = await restored.then(
      (found) => ({ value: found }),
      () => null,
    )
    changes.set(key, { paths: [path], former: isDated ? null : former })
  }
  return [...changes.values()]
}
