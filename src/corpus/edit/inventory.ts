/** What forms offer to pick from, and which scenarios rest on a file. */
import { posix } from 'node:path'
import { dataFileOf, isDataFile, sameName } from '../../model/corpus/authored.ts'
import type { Day } from '../../model/day.ts'
import type { Inventory, ListedTerms, Use } from '../../model/corpus/inventory.ts'
import { childOf, listOf, textOf, type Raw } from '../../model/corpus/raw.ts'
import { isBroken, isOrphan, type Entry } from '../../model/corpus/scenario.ts'
import type { CalculationSpec } from '../../model/corpus/inputs.ts'
import { photosOf } from '../../model/pipelines.ts'
import { builtinCatalogue, builtinPlans } from '../read/builtins.ts'
import { REQUIREMENTS_FILE, type Corpus } from '../corpus.ts'
import { soundRaw } from './documents.ts'
import { isYaml, listFiles, storedPath } from '../read/files.ts'
import { listOracles } from '../approvals/oracles.ts'
import { parseYaml } from '../read/yaml.ts'
import { isValued } from '../resolve/sides.ts'

function listTerms(corpus: Corpus, folder: string): ListedTerms[] {
  return listFiles(corpus, folder)
    .filter(isYaml)
    .map((file) => ({ file, raw: soundRaw(corpus, file) }))
}

export function inventoryOf(corpus: Corpus, entries: Entry[]): Inventory {
  const { plans, tables, citations } = builtinCatalogue()
  const cited = new Set(entries.flatMap((entry) => (isBroken(entry) ? [] : entry.reference)))
  for (const { citation } of citations) cited.delete(citation)
  return {
    manifests: [
      ...new Map(
        entries.filter((entry) => !isOrphan(entry)).map(({ id, file }) => [file, { id: id.split('/')[0], file }]),
      ).values(),
    ],
    closings: entries.filter((entry) => isValued(entry) && entry.expect.golden).map(({ id, title }) => ({ id, title })),
    oracles: listOracles(corpus).map(({ id, file, oracle }) => ({ id, file, source: oracle.ok ? oracle.value.source : null })),
    bases: listTerms(corpus, 'bases'),
    plans: listTerms(corpus, 'plans'),
    dataFiles: [...new Set(['datasets', 'tables'].flatMap((folder) => listFiles(corpus, folder).map(dataFileOf)))].filter(
      isDataFile,
    ),
    requirements: listOf(soundRaw(corpus, REQUIREMENTS_FILE) ?? []).map((requirement) => ({
      id: textOf(childOf(requirement, 'id')),
      text: textOf(childOf(requirement, 'text')),
    })),
    tags: [...new Set(entries.flatMap(({ tags }) => tags))],
    citations: [...citations, ...[...cited].map((citation) => ({ citation }))],
    builtinPlans: Object.entries(plans).map(([name, about]) => ({
      name,
      ...about,
      raw: parseYaml(builtinPlans.get(name)!, name).raw as Raw,
    })),
    builtinTables: Object.entries(tables).map(([name, about]) => ({ name, ...about })),
  }
}

/** Whatever the letter case, which Windows and macOS ignore. */
export function mentions(value: unknown, targets: string[]): boolean {
  if (typeof value === 'string') return targets.some((target) => sameName(target, posix.normalize(storedPath(value))))
  return typeof value === 'object' && value !== null && Object.values(value).some((item) => mentions(item, targets))
}

const censusDate = (calculation: CalculationSpec, file: string): Day | undefined =>
  photosOf(calculation).find(({ census }) => mentions(census, [file]))?.date

/** `file` may also be the name of a built-in plan. A table is used by whatever uses a basis that names it. */
export function usesOf(corpus: Corpus, entries: Entry[], file: string): Use[] {
  const through = listTerms(corpus, 'bases').filter(({ raw }) => mentions(raw, [file]))
  const targets = [file, ...through.map((basis) => basis.file)]
  const oracles = new Map(listOracles(corpus).map((oracle) => [oracle.id.toLowerCase(), oracle]))
  return entries.flatMap((entry): Use[] => {
    if (isBroken(entry)) return []
    const delegate = entry.type === 'kill' ? oracles.get(entry.oracle.toLowerCase()) : undefined
    const calculation = entry.type !== 'kill' ? entry.calculation : delegate?.oracle.ok ? delegate.oracle.value : undefined
    const isComparison = entry.type !== 'kill' && mentions(entry.expect.compare?.file, targets)
    if (!isComparison && delegate?.file !== file && !mentions(calculation?.inputs, targets)) return []
    return [
      { id: entry.id, title: entry.title, type: entry.type, date: calculation && censusDate(calculation, file), isComparison },
    ]
  })
}
