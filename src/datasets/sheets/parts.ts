import { Parser } from 'saxen'
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl'
import { datasetLimits } from '../../model/datasets/limits.ts'
import { Problem } from '../../model/failure.ts'
import { notATable, pastLimit } from '../../messages/datasets/files.ts'
import type { Context } from '../context.ts'

export type Attributes = Record<string, string | undefined>

/** Tags come without their namespace prefix. Attribute values are not decoded. */
export interface XmlVisitor {
  open(tag: string, attributes: () => Attributes, decode: (text: string) => string): void
  close?(tag: string): void
  text?(text: string): void
}

const withoutPrefix = (tag: string): string => (tag.length < 3 ? tag : tag.slice(tag.indexOf(':') + 1))

/** The XML files inside a workbook's zip. */
export class Parts {
  private readonly context: Context
  private readonly zip: ZipFile
  private readonly entries = new Map<string, Entry>()

  private constructor(context: Context, zip: ZipFile) {
    this.context = context
    this.zip = zip
  }

  static async open(context: Context, bytes: Buffer): Promise<Parts> {
    try {
      const parts = new Parts(context, await fromBufferPromise(bytes))
      if (parts.zip.entryCount > 100 * datasetLimits.sheets) throw context.problem(notATable('archive'))
      for await (const entry of parts.zip.eachEntry()) parts.entries.set(entry.fileName.toLowerCase(), entry)
      return parts
    } catch (error) {
      throw error instanceof Problem ? error : context.problem(notATable('damaged'))
    }
  }

  has(path: string): boolean {
    return this.entries.has(path.toLowerCase())
  }

  /** Feeds a part to `visitor`, pausing after each piece. The zip reader holds each part to the size that it declares. */
  async *stream(path: string, visitor: XmlVisitor, limit: 'unpackedBytes' | 'workbookTextBytes'): AsyncGenerator<void> {
    const entry = this.entries.get(path.toLowerCase())
    if (!entry) throw this.context.problem(notATable('damaged'))
    if (entry.uncompressedSize > datasetLimits[limit]) throw this.context.problem(pastLimit(limit))
    if (entry.isEncrypted()) throw this.context.problem(notATable('protected'))
    let sinceLastTag = 0
    let depth = 0
    const parser = new Parser()
      .on('openTag', (tag, attributes, decode) => {
        sinceLastTag = 0
        if (++depth > 100) throw this.context.problem(notATable('damaged'))
        visitor.open(withoutPrefix(tag), attributes, decode)
      })
      .on('closeTag', (tag) => {
        depth--
        visitor.close?.(withoutPrefix(tag))
      })
      .on('text', (text, decode) => visitor.text?.(decode(text)))
      .on('cdata', (text) => visitor.text?.(text))
    try {
      for await (const piece of (await this.zip.openReadStreamPromise(entry)).setEncoding('utf8')) {
        sinceLastTag += piece.length
        parser.write(piece)
        if (sinceLastTag > datasetLimits.rowLength) throw this.context.problem(pastLimit('rowLength'))
        yield
      }
      parser.end()
    } catch (error) {
      throw error instanceof Problem ? error : this.context.problem(notATable('damaged'))
    }
  }

  async read(path: string, visitor: XmlVisitor): Promise<void> {
    const pieces = this.stream(path, visitor, 'workbookTextBytes')
    while (!(await pieces.next()).done);
  }
}

/** Control characters are stored as `_x000D_`. */
export function unescaped(text: string): string {
  return text.includes('_x') ? text.replace(/_x([\dA-F]{4})_/gi, (_, code) => String.fromCharCode(parseInt(code, 16))) : text
}

/** Gathers a cell's text from its runs, without the phonetic guides of East Asian workbooks. */
export class RichText {
  private text = ''
  private inRun = false
  private inGuide = false

  open(tag: string): void {
    if (tag === 't') this.inRun = !this.inGuide
    else if (tag === 'rPh') this.inGuide = true
  }

  close(tag: string): void {
    if (tag === 't') this.inRun = false
    else if (tag === 'rPh') this.inGuide = false
  }

  add(text: string): void {
    if (this.inRun) this.text += text
  }

  take(): string {
    const { text } = this
    this.text = ''
    return unescaped(text)
  }
}
