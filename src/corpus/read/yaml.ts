/** Reads YAML as plain data in which every scalar is text, within the stated limits, and finds the line of any key. */
import {
  COLLECTION_STYLE,
  constructFromEvents,
  EVENT_ID,
  FAILSAFE_SCHEMA,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  YAMLException,
  type Event,
  // This build is the same code with no object spread. On Node 20, the other gives each file's parser a shape of its own, and is half as slow again.
} from 'js-yaml/browser'
import { decodeText } from '../../datasets/text.ts'
import { commaBetweenDigits, invalidYaml, reservedKey, severalDocuments, tooComplex } from '../../messages/corpus.ts'
import { failureAt } from '../../messages/failures.ts'
import { noBreakSpace, wordIssue } from '../../messages/issues.ts'
import { Problem, type Failure } from '../../model/failure.ts'
import { manifestLimits } from '../../model/corpus/limits.ts'
import type { Issue, KeyPath, Parsed } from '../../model/values/issue.ts'
import { readBytes, type Folder } from './files.ts'

export interface YamlFile {
  file: string
  source: string
  raw: unknown
}

const lineAt = (source: string, offset: number): number => source.slice(0, offset).split(/\r\n?|\n/).length

function refuseTraps(events: Event[], source: string, file: string): void {
  if (!/\d,\d|__proto__/.test(source)) return
  const inFlow = [false]
  for (const event of events) {
    if (event.type === EVENT_ID.POP) inFlow.pop()
    else if (event.type === EVENT_ID.SEQUENCE || event.type === EVENT_ID.MAPPING)
      inFlow.push(event.style === COLLECTION_STYLE.FLOW)
    else if (event.type === EVENT_ID.SCALAR && event.valueEnd > 0) {
      const split =
        inFlow.at(-1) && event.style === SCALAR_STYLE.PLAIN && /\d,\d/.test(source.slice(event.valueEnd - 1, event.valueEnd + 2))
      if (split) throw new Problem(commaBetweenDigits(file, lineAt(source, event.valueEnd)))
      if (getScalarValue(source, event) === '__proto__') throw new Problem(reservedKey(file, lineAt(source, event.valueEnd)))
    }
  }
}

/** Counts values as a reader meets them, each alias in full, and stops at the limit. */
function withinLimits(value: unknown, depth: number, budget: { nodes: number }): boolean {
  if (--budget.nodes < 0 || depth > manifestLimits.depth) return false
  return (
    typeof value !== 'object' || value === null || Object.values(value).every((item) => withinLimits(item, depth + 1, budget))
  )
}

/** A no-break space in an indent or after a colon cannot be seen, and trips the parser on its own line or on the next. */
function syntaxFailure(source: string, file: string, line: number | undefined, reason: string): Failure {
  const lines = source.split(/\r\n?|\n/)
  const hidden = line && [line, line - 1].find((near) => /^[ -]*(\w+:)?[\u00a0\u202f]/.test(lines[near - 1] ?? ''))
  return hidden ? failureAt('invalid_yaml', file, hidden, noBreakSpace) : invalidYaml(file, line, reason)
}

export function parseYaml(source: string, file: string): YamlFile {
  try {
    const events = parseEvents(source, { maxDepth: manifestLimits.depth })
    refuseTraps(events, source, file)
    const documents = constructFromEvents(events, { source, schema: FAILSAFE_SCHEMA, maxAliases: manifestLimits.aliases })
    const filled = documents.filter((document) => document !== '' && document !== null)
    if (filled.length > 1) throw new Problem(severalDocuments(file))
    const mayBeLarge = source.includes('*') || events.length > manifestLimits.nodes
    if (mayBeLarge && !withinLimits(filled[0], 0, { nodes: manifestLimits.nodes })) throw new Problem(tooComplex(file))
    return { file, source, raw: filled[0] ?? {} }
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error
    const line = error.mark && error.mark.line + 1
    throw new Problem(
      /maxDepth|maxAliases/.test(error.reason) ? tooComplex(file, line) : syntaxFailure(source, file, line, error.reason),
    )
  }
}

export function readYaml(folder: Folder, file: string): YamlFile {
  return parseYaml(decodeText(readBytes(folder, file, manifestLimits.bytes)), file)
}

/** Where each key and list entry starts, by its path. */
function offsets(source: string): Map<string, number> {
  const found = new Map<string, number>()
  const open: { path: KeyPath; isMap: boolean; count: number; key: string }[] = []
  for (const event of parseEvents(source, {})) {
    if (event.type === EVENT_ID.POP) open.pop()
    if (event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) continue
    const parent = open.at(-1)
    const start =
      event.type === EVENT_ID.SCALAR ? event.valueStart : event.type === EVENT_ID.ALIAS ? event.anchorStart : event.start
    let path: KeyPath = []
    if (parent) {
      if (parent.isMap && parent.count % 2 === 0) parent.key = event.type === EVENT_ID.SCALAR ? getScalarValue(source, event) : ''
      path = [...parent.path, parent.isMap ? parent.key : parent.count]
      parent.count++
      if (start >= 0 && !found.has(path.join('\n'))) found.set(path.join('\n'), start)
    }
    if (event.type === EVENT_ID.MAPPING || event.type === EVENT_ID.SEQUENCE) {
      open.push({ path, isMap: event.type === EVENT_ID.MAPPING, count: 0, key: '' })
    }
  }
  return found
}

const MOST_ISSUES = 20

export function failuresIn({ file, source }: YamlFile, issues: Issue[]): [Failure, ...Failure[]] {
  const found = offsets(source)
  const lineOf = (path: KeyPath): number => {
    const offset = found.get(path.join('\n'))
    return offset !== undefined ? lineAt(source, offset) : path.length > 0 ? lineOf(path.slice(0, -1)) : 1
  }
  // A misspelt key also leaves the right one missing: the cause goes first.
  const ordered = issues.toSorted((a, b) => Number(b.code === 'unknown_key') - Number(a.code === 'unknown_key'))
  return ordered.slice(0, MOST_ISSUES).map((issue) => {
    const { fr, en } = wordIssue(issue.code === 'required' && found.has(issue.path.join('\n')) ? { code: 'no_value' } : issue)
    const key = issue.path.length > 0 ? `${issue.path.join('.').slice(0, 120)} — ` : ''
    return failureAt('invalid_manifest', file, lineOf(issue.path), { fr: key + fr, en: key + en })
  }) as [Failure, ...Failure[]]
}

/** The file's value as `read` makes it out, or a problem that gives the line of each fault. */
export function interpret<T>(yaml: YamlFile, read: (raw: unknown) => Parsed<T>): T {
  const parsed = read(yaml.raw)
  if (!parsed.ok) throw new Problem(...failuresIn(yaml, parsed.issues))
  return parsed.value
}
