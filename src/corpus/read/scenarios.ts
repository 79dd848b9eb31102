import { posix } from 'node:path'
import { nothingMatches, orphanGolden, sameId, strayFile } from '../../messages/corpus.ts'
import { failuresOf } from '../../messages/failures.ts'
import { Problem, type Failure } from '../../model/failure.ts'
import { headingOf, isBroken, isOrphan, type BrokenScenario, type Entry, type Listing } from '../../model/corpus/scenario.ts'
import { isMap, readManifest } from '../../model/corpus/documents.ts'
import { scenarioTypes, type ScenarioType } from '../../model/corpus/manifest.ts'
import { fold } from '../../model/text.ts'
import { goldenPath, listGoldens } from '../approvals/golden.ts'
import type { Corpus } from '../corpus.ts'
import { isYaml, listFiles } from './files.ts'
import { pathKey } from './paths.ts'
import { interpret, readYaml } from './yaml.ts'

/** Keeps whatever can still be made out, so that a broken manifest is found under its own id, tags and requirements. */
function broken(file: string, raw: unknown, failures: Failure[]): BrokenScenario {
  const given = isMap(raw) ? raw : {}
  const texts = (value: unknown): string[] =>
    [value].flat().filter((item): item is string => typeof item === 'string' && item.trim() !== '')
  return {
    id: texts(given.id)[0]?.slice(0, 100) ?? posix.basename(file),
    file,
    title: texts(given.title)[0],
    type: scenarioTypes.find((type) => type === given.type) ?? null,
    reference: texts(given.reference),
    tags: texts(given.tags),
    covers: texts(given.covers),
    story: {},
    failures,
  }
}

/** The scenarios of one manifest. One that cannot run is an entry too: it never stops the others, and is never skipped. */
export function readEntries(corpus: Corpus, file: string, read = readYaml): Entry[] {
  if (!isYaml(file)) return [broken(file, null, [strayFile(file)])]
  let raw: unknown
  try {
    const yaml = read(corpus, file)
    raw = yaml.raw
    return interpret(yaml, (value) => readManifest(value, file))
  } catch (error) {
    return [broken(file, raw, failuresOf(error, file))]
  }
}

const manifestId = (entry: Entry): string => entry.id.split('/')[0].toLowerCase()

/** Breaks every entry whose manifest shares its id with another's. */
function refuseSameIds(entries: Entry[]): Entry[] {
  const files = new Map<string, Set<string>>()
  for (const entry of entries) files.set(manifestId(entry), (files.get(manifestId(entry)) ?? new Set<string>()).add(entry.file))
  return entries.map((entry) => {
    const sharing = files.get(manifestId(entry))!
    if (sharing.size === 1) return entry
    const other = [...sharing].find((file) => file !== entry.file)!
    return { ...headingOf(entry), failures: [...(isBroken(entry) ? entry.failures : []), sameId(entry.file, entry.id, other)] }
  })
}

/** None while a manifest cannot be read, as it may own any golden. */
function orphansOf(corpus: Corpus, entries: Entry[]): BrokenScenario[] {
  if (entries.some(isBroken)) return []
  const expected = new Set(
    entries.flatMap((entry) => ('expect' in entry && entry.expect.golden ? pathKey(goldenPath(entry.id)) : [])),
  )
  try {
    return listGoldens(corpus)
      .filter((file) => !expected.has(pathKey(file)))
      .map((file) => ({ ...broken(file, null, [orphanGolden(file)]), id: file }))
  } catch (error) {
    return [broken('golden', null, failuresOf(error))]
  }
}

/** From the entries of every manifest, the list that a whole campaign judges. */
export function wholeList(corpus: Corpus, read: Entry[]): Entry[] {
  const entries = refuseSameIds(read)
  return [...entries, ...orphansOf(corpus, entries)]
}

/** Notes in Markdown may stand among the manifests. */
export function listManifests(corpus: Corpus): string[] {
  return listFiles(corpus, 'scenarios').filter((file) => !/(?<!\.ya?ml)\.md$/i.test(file))
}

export function listScenarios(corpus: Corpus, manifests = listManifests(corpus)): Entry[] {
  return wholeList(
    corpus,
    manifests.flatMap((file) => readEntries(corpus, file)),
  )
}

/** The same list, a manifest at a time. */
export function* listAsRead(corpus: Corpus, manifests: string[]): Listing {
  const entries: Entry[] = []
  for (const file of manifests) {
    const own = readEntries(corpus, file)
    entries.push(...own)
    yield own
  }
  return wholeList(corpus, entries)
}

export interface Selection {
  /** A manifest's id stands for all its cases. */
  ids?: string[]
  type?: ScenarioType
  tag?: string
}

/** Each id, and the selection as a whole, must match something. A manifest too broken to show its type or tags is kept. */
export function selectScenarios(entries: Entry[], { ids = [], type, tag }: Selection): Entry[] {
  const named = (entry: Entry, id: string): boolean =>
    [entry.id.toLowerCase(), manifestId(entry)].includes(id.normalize().toLowerCase())
  const idle = ids.find((id) => !entries.some((entry) => named(entry, id)))
  if (idle !== undefined) throw new Problem(nothingMatches(idle))
  const selected = entries.filter(
    (entry) =>
      (ids.length === 0 || ids.some((id) => named(entry, id))) &&
      ((entry.type === null && !isOrphan(entry)) ||
        ((!type || entry.type === type) && (tag === undefined || entry.tags.some((own) => fold(own) === fold(tag))))),
  )
  if (selected.length === 0 && (type || tag !== undefined))
    throw new Problem(nothingMatches([...ids, type, tag].filter(Boolean).join(', ')))
  return selected
}
