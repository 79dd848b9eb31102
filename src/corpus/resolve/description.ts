/** A calculation's inputs as plain JSON, as they are interpreted. Goldens store it, and seals and fingerprints hash it. */
import { fingerprint } from '../../datasets/index.ts'
import type { Census, Movements } from '../../model/datasets/dataset.ts'
import { isoDay } from '../../model/day.ts'
import { remembered } from '../../model/remembered.ts'
import { isMap } from '../../model/corpus/documents.ts'
import { photosOf, type Calculation } from '../../model/pipelines.ts'
import type { ValuationTerms } from '../../model/results/outcome.ts'
import { storedTerms, type LifeTable, type Valuation } from '../../model/terms/terms.ts'
import { hashOf } from '../hash.ts'

export interface Description {
  /** Everything but the datasets, under the manifest's own keys. A mortality table's rates stand as their hash. */
  assumptions: Record<string, unknown>
  /** By place in the inputs: `census`, `closing.census`, `movements`. */
  datasets: Record<string, { files: string[]; fingerprint: string }>
}

const fingerprints = new WeakMap<object, string>()

export const tableContent = ({ first_age, qx }: LifeTable): string =>
  remembered(fingerprints, qx, () => hashOf([first_age, qx]).slice(0, 32))

/** An entity or a category may be called anything, `plan` included. */
const isName = (path: string[]): boolean => ['entities', 'categories'].includes(path.at(-2)!) && !isName(path.slice(0, -1))

export function describe({ pipeline, inputs }: Calculation): Description {
  const datasets: Description['datasets'] = {}
  const plain = (value: unknown, path: string[]): unknown => {
    if (typeof value === 'number') return path.at(-1) === 'date' ? isoDay(value) : value
    if (Array.isArray(value)) return value.map((item, index) => plain(item, [...path, String(index)]))
    if (!isMap(value)) return value
    if (value.kind === 'census' || value.kind === 'movements') {
      const dataset = value as unknown as Census | Movements
      const files = dataset.sources.map((source) => source.file)
      datasets[path.join('.')] = { files, fingerprint: remembered(fingerprints, dataset, () => fingerprint(dataset)) }
      return undefined
    }
    if (Array.isArray(value.qx)) {
      const { table, shift, scale } = value as unknown as LifeTable
      return { table, content: tableContent(value as unknown as LifeTable), shift, scale }
    }
    const kind = (['basis', 'plan'] as const).find((each) => each === path.at(-1) && !isName(path))
    const entries = Object.entries(kind ? storedTerms(kind, value) : value).map(([key, item]) => [
      key,
      plain(item, [...path, key]),
    ])
    return Object.fromEntries(entries.filter(([, item]) => item !== undefined))
  }
  return { assumptions: { pipeline, ...(plain(inputs, []) as object) }, datasets }
}

/** No census is looked at, so it costs nothing on a large one. */
export function describeTerms(calculation: Calculation): ValuationTerms[] {
  return (photosOf(calculation) as Valuation[]).map(({ date, basis, plan, entities }) => {
    const { pipeline: _, ...terms } = describe({
      pipeline: 'dbo',
      inputs: { date, basis, plan, entities },
    } as Calculation).assumptions
    return terms as unknown as ValuationTerms
  })
}

/** What a description says, without the names of the files. */
export function essence({ assumptions, datasets }: Description): unknown {
  return {
    assumptions,
    datasets: Object.fromEntries(Object.entries(datasets).map(([place, dataset]) => [place, dataset.fingerprint])),
  }
}
