/** Makes a YAML text hold another value by rewriting only what differs. Comments, layout and line ends stay as they were typed. */
import { CST, isMap, isScalar, isSeq, Lexer, parseDocument, visit, type ParsedNode, type YAMLMap, type YAMLSeq } from 'yaml'
import { childOf, sameRaw, type Raw } from '../../model/corpus/raw.ts'
import { alignItems, alignKeys, type Step } from './align.ts'
import { blockLines, entryLines, flowText, scalarText } from './print.ts'
import { parseYaml } from '../read/yaml.ts'

interface Span {
  start: number
  end: number
}

interface Splice extends Span {
  text: string
}

/** A key with its value, or an item with its dash, up to the end of its last line. */
interface Entry extends Span {
  key: string | null
  node: ParsedNode | null
}

type Collection = YAMLMap.Parsed | YAMLSeq.Parsed

const isCollection = (node: ParsedNode | null): node is Collection => isMap(node) || isSeq(node)

/** The splices are in order and lie within the span. */
function spliced(source: string, { start, end }: Span, splices: Splice[]): string {
  const pieces = splices.map((splice, index) => source.slice(splices[index - 1]?.end ?? start, splice.start) + splice.text)
  return pieces.join('') + source.slice(splices.at(-1)?.end ?? start, end)
}

function commentsOf(source: string): Splice[] {
  const comments: Splice[] = []
  let [offset, previous] = [0, '']
  for (const token of new Lexer().lex(source)) {
    if (token[0] === '#' && previous !== CST.SCALAR)
      comments.push({ start: offset, end: offset + token.length, text: token.trimEnd() })
    if (token !== CST.SCALAR && token !== CST.DOCUMENT && token !== CST.FLOW_END) offset += token.length
    previous = token
  }
  return comments
}

class Rewriter {
  private readonly source: string
  private readonly newline: string
  private readonly comments: Splice[]

  constructor(source: string) {
    this.source = source
    this.newline = source.includes('\r\n') ? '\r\n' : '\n'
    this.comments = commentsOf(source)
  }

  /** Null where the root itself would have to be written anew. */
  patched(before: unknown, after: Raw): string | null {
    const { contents } = parseDocument(this.source, { schema: 'failsafe', keepSourceTokens: true })
    const splice = isCollection(contents) ? this.change(contents, before, after, false) : null
    if (!splice) return null
    const text = spliced(this.source, { start: 0, end: this.source.length }, [splice])
    return splice.end === this.source.length ? text + this.newline : text
  }

  afresh(after: Raw): string {
    return [...this.comments.map(({ text }) => text), ...blockLines(after)].map((line) => line + this.newline).join('')
  }

  private entries(node: Collection): Entry[] {
    const tokens = (node.srcToken as CST.BlockSequence | undefined)?.items ?? []
    const dashes = tokens.flatMap(({ start }) => start.filter(({ type }) => type === 'seq-item-ind'))
    const entry = (key: string | null, start: number, value: ParsedNode | null): Entry => ({
      key,
      node: value,
      start,
      end: this.lineEnd(Math.max(start, this.lastCharacter(value))),
    })
    return isSeq(node)
      ? node.items.map((item, index) => entry(null, dashes[index]?.offset ?? item.range[0], item))
      : node.items.map(({ key, value }) => entry(isScalar(key) ? String(key.value) : '', key.range[0], value))
  }

  /** A block's range runs on over the blank lines and comments that follow it. */
  private lastCharacter(node: ParsedNode | null): number {
    if (isCollection(node) && !node.flow) return this.entries(node).at(-1)!.end
    if (!node || node.range[0] === node.range[1]) return 0
    return node.range[0] + this.source.slice(node.range[0], node.range[1]).trimEnd().length
  }

  private lineEnd(offset: number): number {
    let end = offset
    while (end < this.source.length && this.source[end] !== '\n' && this.source[end] !== '\r') end++
    return end
  }

  /** Null where the node cannot take the value where it stands, so that its holder must write it anew. */
  private change(node: ParsedNode | null, before: unknown, after: Raw, inFlow: boolean): Splice | null {
    if (!node || node.range[0] === node.range[1]) return null
    const [start, end] = node.range
    if (isCollection(node) && typeof after !== 'string' && isSeq(node) === Array.isArray(after)) {
      const entries = this.entries(node)
      const keys = entries.map(({ key }) => key!)
      const steps = Array.isArray(after) ? alignItems(before as Raw[], after) : alignKeys(keys, after)
      if (!node.flow) return Object.keys(after).length > 0 ? this.changeBlock(entries, before, steps) : null
      const splices = steps.flatMap(({ from, key, value }) => {
        if (from === null || value === undefined) return [null]
        const old = childOf(before, key ?? from)
        return sameRaw(old, value) ? [] : [this.change(entries[from].node, old, value, true)]
      })
      if (splices.every((splice) => splice !== null)) return { start, end, text: spliced(this.source, { start, end }, splices) }
    }
    if (inFlow) return this.commentsIn({ start, end }).length > 0 ? null : { start, end, text: flowText(after) }
    const isLine = isScalar(node) && !node.type?.startsWith('BLOCK') && typeof after === 'string' && !after.includes('\n')
    return isLine ? { start, end, text: scalarText(after, false) } : null
  }

  private commentsIn({ start, end }: Span): string[] {
    return this.comments.filter((comment) => comment.start >= start && comment.start < end).map(({ text }) => text)
  }

  private changeBlock(entries: Entry[], before: unknown, steps: Step[]): Splice {
    const { source, newline } = this
    const { start } = entries[0]
    const margin = newline + ' '.repeat(start - source.lastIndexOf('\n', start) - 1)
    const joined = (lines: string[]): string => lines.map((line) => (line ? margin + line : newline)).join('')
    const pieces = steps.map(({ from, key, value }) => {
      if (from === null) return joined(entryLines(key, value!))
      const entry = entries[from]
      const gap = from === 0 ? margin : source.slice(entries[from - 1].end, entry.start)
      if (value === undefined) return gap.replace(/\r?\n *$/, '') + joined(this.commentsIn(entry))
      const old = childOf(before, key ?? from)
      if (sameRaw(old, value)) return gap + source.slice(entry.start, entry.end)
      const splice = this.change(entry.node, old, value, false)
      if (splice) return gap + spliced(source, entry, [splice])
      const [first, ...rest] = entryLines(key, value)
      const [comment, ...others] = this.commentsIn(entry)
      return gap + (comment ? `${first} ${comment}` : first) + joined([...rest, ...others])
    })
    return { start, end: entries.at(-1)!.end, text: pieces.join('').trimStart() }
  }
}

/** A change to an anchored value would otherwise reach every alias of it. */
function withoutAliases(source: string): string {
  const document = parseDocument(source, { schema: 'failsafe' })
  const splices: Splice[] = []
  visit(document, {
    Alias: (_key, alias) => {
      splices.push({ start: alias.range![0], end: alias.range![1], text: flowText(alias.resolve(document)!.toJS(document)) })
    },
  })
  return spliced(source, { start: 0, end: source.length }, splices)
}

/** The result is read back by the loader's own parser, so a layout that cannot be patched costs its form and never a value. */
export function rewriteYaml(source: string, after: Raw, file: string): string {
  const before = parseYaml(source, file).raw
  if (sameRaw(before, after)) return source
  for (const prepare of [String, withoutAliases]) {
    try {
      const text = new Rewriter(prepare(source)).patched(before, after)
      if (text !== null && sameRaw(parseYaml(text, file).raw, after)) return text
    } catch {
      // The next form is tried, and the last one reports whatever the loader refuses.
    }
  }
  return parseYaml(new Rewriter(source).afresh(after), file).source
}
