/** Learns, from all of a corpus's datasets and documents, which texts an archive must not hold. Each then gets one stand-in throughout. */
import { columnsOf, type People } from '../../datasets/layout.ts'
import { isMap } from '../../model/corpus/documents.ts'
import { ONLY_ENTITY } from '../../model/datasets/dataset.ts'
import type { Names } from '../../model/evidence.ts'
import { remembered } from '../../model/remembered.ts'
import { fold } from '../../model/text.ts'
import { withoutLocalPaths } from '../../reports/local-paths.ts'
import { HIDDEN, isCode } from '../../reports/safe-text.ts'
import { finderOf } from '../../runner/judge/anomalies.ts'
import { Aliases, isAlias } from './aliases.ts'

const hasWord = (id: string): boolean => /\p{L}{3}/u.test(id)
/** `KONÉ Awa`, `0012 Koné`, `awa.kone@…` or `Koné`, but not `EMP 0012` or `leaver`. */
const isName = (id: string): boolean =>
  /\d/.test(id) ? /@|\p{L}{2}[\s,]+\p{L}{2}|\d[\s/-]+\p{L}{4,}$|\p{L}{4}\s/u.test(id) : hasWord(id) && !/^[\p{Ll}_-]+$/u.test(id)
/** In a manifest, an id of one word is its author's label for a case. */
const isTypedName = (id: string): boolean => /\p{Lu}/u.test(id) && /\p{L}{2}[\s,]+\p{L}{2}/u.test(id)
const namesHeader = /\b((pre)?noms?|(sur)?name)\b/

/** Whether a row is somebody's. Any other may be a footer, or have its cells shifted. */
function somebodyIn(people: People): (index: number) => boolean {
  if (people.kind === 'census') return (index) => people.birthDate[index] > 0 && people.hireDate[index] > 0
  return people.kind === 'movements' ? (index) => people.date[index] > 0 && people.movement[index] > 0 : () => false
}

export class Secrets {
  private readonly aliases = new Aliases()
  /** Ids that are more than a code, with the files that hold each. */
  private readonly met = new Map<string, string[]>()
  private readonly somebodies = new Set<string>()
  /** Ids that are names for the company that they keep. */
  private readonly amongNames = new Set<string>()
  /** Folded. The entities and categories of sound rows. */
  private readonly labels = new Set([ONLY_ENTITY])
  private readonly hiddenLabels = new Map<string, string>()
  private readonly mentions = new Map<string, RegExp>()
  private documents = ''
  readonly names: Names

  constructor(keepNames: boolean) {
    this.names = { files: [], count: 0, kept: keepNames }
  }

  get hidesIds(): boolean {
    return this.aliases.size > 0
  }

  private meet(id: string, file: string, isSomebody: boolean, isAmongNames = false): void {
    this.aliases.avoid(id)
    if (isCode(id) && !(isAmongNames && hasWord(id))) return
    const files = remembered(this.met, id, () => [])
    if (!files.includes(file)) files.push(file)
    if (isSomebody) this.somebodies.add(id)
    if (isAmongNames && hasWord(id)) this.amongNames.add(id)
  }

  learnLabels(labels: string[]): void {
    for (const label of labels) this.labels.add(fold(label))
  }

  learnDataset(people: People): void {
    const { ids, size, sources, adjustments } = people
    const [{ file, headers }] = sources
    const isSomebody = somebodyIn(people)
    const holdsNames = namesHeader.test(fold(headers.id ?? '')) || 2 * ids.filter((id) => !isCode(id) && isName(id)).length > size
    ids.forEach((id, index) => this.meet(id, file, isSomebody(index), holdsNames))
    for (const { employee } of adjustments) if (employee) this.meet(employee, file, false)
    const shifted = new Set(people.unreadable.map(({ index }) => index))
    for (const column of columnsOf(people)) {
      if (column.type !== 'label') continue
      const { codes, labels } = column.values
      const isSound = new Uint8Array(labels.length)
      for (let index = 0; index < size; index++)
        if (!isSound[codes[index]] && isSomebody(index) && !shifted.has(index)) isSound[codes[index]] = 1
      if (column.field === 'new_id') labels.forEach((id, code) => this.meet(id, file, isSound[code] === 1))
      else this.learnLabels(labels.filter((_, code) => isSound[code]))
    }
  }

  /** `raw` is the document's value, or null where it does not parse. */
  learnDocument(file: string, source: string, raw: unknown): void {
    this.documents += ` ${fold(source)}`
    const visit = (value: unknown, key: string): void => {
      if (Array.isArray(value)) for (const item of value) visit(item, key)
      else if (isMap(value))
        for (const [name, item] of Object.entries(value))
          visit(item, name === 'id' && /census|movements/.test(key) ? 'employee' : name)
      else if (typeof value !== 'string') return
      else if (/^must_(not_)?mention$/.test(key)) this.mentions.set(value, finderOf(value))
      else {
        const id = /^(employee|new_id)$/.test(key) ? value : key === 'path' && /^employees\.([^.]+)/.exec(value)?.[1]
        if (id) this.aliases.avoid(id)
        if (id && isTypedName(id)) this.meet(id.normalize(), file, true)
      }
    }
    visit(raw, '')
  }

  /** In `CI/KONÉ Awa`, the entity is no part of the secret. */
  private split(id: string): [entity: string, own: string] {
    const end = id.indexOf('/') + 1
    return end > 0 && this.labels.has(fold(id.slice(0, end - 1))) ? [id.slice(0, end), id.slice(end)] : ['', id]
  }

  /** Once all is learnt, gives an alias to each id that is nobody's, and to each name unless names are kept. Beside the originals, none would hide anything. */
  settle(withOriginals: boolean): void {
    const somebodies = new Set([...this.somebodies].map((id) => this.split(id)[1]))
    const [names, files] = [new Set<string>(), new Set<string>()]
    for (const [id, holders] of this.met) {
      const [, own] = this.split(id)
      const isNamed = (!isCode(own) && isName(own)) || (this.amongNames.has(id) && hasWord(own))
      if (isAlias(own) || this.labels.has(fold(own)) || (isCode(own) && !isNamed)) continue
      const isSomebody = somebodies.has(own)
      if (isSomebody && isNamed) {
        names.add(own)
        for (const file of holders) files.add(file)
      }
      if (isSomebody ? isNamed && !this.names.kept : !withOriginals) this.aliases.add(own)
    }
    Object.assign(this.names, { count: names.size, files: [...files] })
  }

  id(id: string): string {
    if (!this.hidesIds) return id
    const [entity, own] = this.split(id)
    return entity + this.aliases.of(own)
  }

  /** A golden may remember people who are in no dataset any more. */
  formerId(id: string): string {
    const own = isCode(id) ? id : this.split(id)[1]
    if (!this.names.kept && !isCode(own) && isName(own) && !this.met.has(own) && !this.met.has(id)) this.aliases.add(own)
    return this.id(id)
  }

  /** An entity or a category that only doubtful rows hold, and that no document names, may be any cell. */
  label(label: string): string {
    const key = fold(label)
    if (/^\p{L}{0,3}$|^…\d+$/u.test(label) || this.labels.has(key) || this.documents.includes(key)) return label
    return remembered(this.hiddenLabels, key, () => `${HIDDEN}${this.hiddenLabels.size + 1}`)
  }

  /** Of a cell that could not be read, only the words that a manifest looks for in its message are left. */
  cell(text: string): string {
    const folded = this.mentions.size > 0 ? fold(text) : ''
    const found = [...this.mentions].flatMap(([mention, finder]) => (finder.test(folded) ? [this.text(mention)] : []))
    return [HIDDEN, ...found].join(' ')
  }

  /** Anything that somebody typed. */
  text(text: string): string {
    return this.aliases.inText(withoutLocalPaths(text))
  }
}
