/** Gives each private id one alias, and finds those ids in any text. */
import { remembered } from '../../model/remembered.ts'
import { fold } from '../../model/text.ts'

const PREFIX = 'anon-'
const word = /[\p{L}\p{M}\p{N}]+/gu

export const isAlias = (id: string): boolean => /^anon-\d+$/.test(id)

/** An id without the marks at its ends, such as the full stop of `KONÉ A.`. */
function partsOf(id: string): { lead: string; core: string; trail: string } {
  const [, lead, core, trail] = /^([^\p{L}\p{N}]*)(.*?)([^\p{L}\p{M}\p{N}]*)$/su.exec(id)!
  return { lead, core, trail }
}

/** As YAML writes it, a name may be folded over two lines, or have its apostrophe doubled. */
const unquoted = (text: string): string => text.normalize().replace(/\s+/g, ' ').replaceAll("''", "'")

export class Aliases {
  private readonly aliases = new Map<string, string>()
  /** Ids by their folded text, and the most words among those that begin with each word. Filled when text is searched. */
  private readonly spellings = new Map<string, string[]>()
  private readonly lengths = new Map<string, number>()
  private readonly unindexed: string[] = []
  private last = 0

  get size(): number {
    return this.aliases.size
  }

  /** A corpus that was copied from an archive has aliases already. Every id must be seen before the first is added. */
  avoid(id: string): void {
    if (isAlias(id)) this.last = Math.max(this.last, Number(id.slice(PREFIX.length)))
  }

  add(id: string): void {
    if (this.aliases.has(id)) return
    this.aliases.set(id, PREFIX + ++this.last)
    this.unindexed.push(id)
  }

  of(id: string): string {
    return this.aliases.get(id) ?? id
  }

  private index(): void {
    for (const id of this.unindexed.splice(0)) {
      const key = fold(partsOf(id).core)
      const words = key.match(word)
      if (!words) continue
      remembered(this.spellings, key, () => []).push(id)
      this.lengths.set(words[0], Math.max(words.length, this.lengths.get(words[0]) ?? 0))
    }
  }

  /** The id that `text` spells from `start` to `end`. One of several words is known whatever its case or accents. */
  private idAt(text: string, start: number, end: number, isOneWord: boolean): { id: string; from: number; to: number } | null {
    const written = unquoted(text.slice(start, end))
    const ids = this.spellings.get(fold(written)) ?? []
    for (const id of ids.toSorted((a, b) => b.length - a.length)) {
      const { lead, core, trail } = partsOf(id)
      if (unquoted(core) === written && text.endsWith(lead, start) && text.startsWith(trail, end))
        return { id, from: start - lead.length, to: end + trail.length }
    }
    return ids.length === 0 || isOneWord ? null : { id: ids[0], from: start, to: end }
  }

  inText(text: string): string {
    if (this.size === 0) return text
    this.index()
    const words = [...text.matchAll(word)]
    let [result, done] = ['', 0]
    words.forEach(({ 0: first, index: start }, rank) => {
      const most = Math.min(this.lengths.get(fold(first)) ?? 0, words.length - rank)
      for (let count = most; count > 0 && start >= done; count--) {
        const last = words[rank + count - 1]
        const found = this.idAt(text, start, last.index + last[0].length, count === 1)
        if (!found) continue
        result += text.slice(done, found.from) + this.of(found.id)
        done = found.to
      }
    })
    return result + text.slice(done)
  }
}
