/** The files that forms edit, and how each is judged: by the loader's own readers, so that what a form accepts will load. */
import type { Attempt } from '../failure.ts'
import { mapOf, type Raw } from './raw.ts'
import { basisSchema } from '../terms/basis.ts'
import { requirementsSchema } from './corpus.ts'
import { readManifest, readOracle } from './documents.ts'
import { parseWith, type Issue, type Parsed } from '../values/issue.ts'
import { planSchema } from '../terms/plan.ts'
import { settingsSchema } from '../datasets/settings.ts'

export const documentFolders = { scenario: 'scenarios', basis: 'bases', plan: 'plans', oracle: 'oracles' } as const

/** The kinds of which a corpus holds as many files as the user names. */
export type NamedKind = keyof typeof documentFolders
export const namedKinds = Object.keys(documentFolders) as NamedKind[]
export type DocumentKind = NamedKind | 'requirements' | 'settings'

export interface StoredDocument {
  file: string
  /** Changes with the file's bytes. Null where there is no file yet. */
  version: string | null
  source: string
  /** Fails where the text is not YAML, which only the text itself can mend. */
  raw: Attempt<Raw>
}

/** `source` gives the layout and the comments, `raw` the values. */
export interface Content {
  source: string
  raw: Raw
}

export interface Saving {
  /** False where the file is no longer the `version` that was edited. Nothing was written, and `stored` is what it holds now. */
  saved: boolean
  stored: StoredDocument
}

const isPlainPath = (file: string): boolean => file.split('/').every((part) => !/^\.*$|[\\:]/.test(part))

export const isDataFile = (file: string): boolean =>
  isPlainPath(file) && /^(datasets|tables)\/.*\.(csv|tsv|txt|xlsx|xlsm)$/i.test(file)

/** The data file that a path stands for: itself, or the one whose columns an evidence archive kept in its place. */
export const dataFileOf = (path: string): string =>
  path.replace(/\.(census(-\w+)?|movements|mortality|curve|comparison-\w+)\.json$/, '')

/** Null for every file that no form may write, such as a golden. */
export function kindOfFile(file: string): DocumentKind | null {
  const stem = file.replace(/\.ya?ml$/i, '')
  if (stem === file || !isPlainPath(file)) return null
  if (file === 'requirements.yaml') return 'requirements'
  return isDataFile(stem) ? 'settings' : (namedKinds.find((kind) => file.startsWith(`${documentFolders[kind]}/`)) ?? null)
}

export const baseName = (file: string): string => file.slice(file.lastIndexOf('/') + 1)
export const folderOf = (file: string): string => file.slice(0, Math.max(0, file.lastIndexOf('/')))
export const stemOf = (file: string): string => baseName(file).replace(/\.\w+$/, '')

/** A name that Windows accepts, and that no system takes for a hidden or temporary file. */
export function safeName(name: string): string {
  const cleaned = name.normalize().replace(/[<>:"/\\|?*\p{Cc}]+/gu, '-')
  const trimmed = cleaned.slice(0, 110).replace(/^[\s.~]+|[\s.~]+$/g, '')
  return trimmed.replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\s*(\.|$))/i, '$1_') || '_'
}

/** Ids, and file names on Windows and macOS, are the same whatever their letter case. */
export const sameName = (a: string, b: string): boolean =>
  a.trim().normalize().toLowerCase() === b.trim().normalize().toLowerCase()

export function readAuthored(kind: DocumentKind, raw: unknown, file = ''): Parsed<unknown> {
  if (kind === 'scenario') return readManifest(raw, file)
  if (kind === 'oracle') return readOracle(raw)
  if (kind === 'basis') return parseWith(basisSchema, raw)
  if (kind === 'plan') return parseWith(planSchema, raw)
  if (kind === 'settings') return parseWith(settingsSchema, raw)
  // With no requirement left, the file is removed.
  return Array.isArray(raw) && raw.length === 0 ? { ok: true, value: [] } : parseWith(requirementsSchema, raw)
}

/** The keys that say what a file is, and on which nothing else in it depends. */
const headings: Partial<Record<DocumentKind, string[]>> = {
  scenario: ['id', 'reference'],
  oracle: ['id', 'source', 'derivation'],
}

/** A fault in the heading stops the loader before its rules that span keys. A form shows both at once. */
export function issuesOf(kind: DocumentKind, raw: Raw): Issue[] {
  const parsed = readAuthored(kind, raw)
  if (parsed.ok) return []
  const keys = headings[kind] ?? []
  if (!parsed.issues.every(({ path }) => keys.includes(String(path[0])))) return parsed.issues
  const rest = readAuthored(kind, { ...mapOf(raw), ...Object.fromEntries(keys.map((key) => [key, key])) })
  return [...parsed.issues, ...(rest.ok ? [] : rest.issues)]
}
