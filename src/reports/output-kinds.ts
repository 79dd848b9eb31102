/** Tells Etalon's own outputs by what they hold, whatever they are named. Those of every release must go on being told. */
import { open } from 'node:fs/promises'
import { text } from 'node:stream/consumers'
import { reportWords } from '../messages/reports/report.ts'
import { languages } from '../model/text.ts'

const START_BYTES = 2 ** 14
const MOST_PART_BYTES = 2 ** 16

async function startOf(file: string): Promise<string> {
  const handle = await open(file)
  const { buffer, bytesRead } = await handle.read(Buffer.alloc(START_BYTES)).finally(() => handle.close())
  return buffer.toString('utf8', 0, bytesRead)
}

/** The names in a zip, and the text of one small file of it. */
async function inZip(file: string, part: string): Promise<{ names: string[]; content: string }> {
  const zip = await (await import('yauzl')).openPromise(file, { autoClose: false })
  const found = { names: [] as string[], content: '' }
  try {
    for await (const entry of zip.eachEntry()) {
      found.names.push(entry.fileName)
      if (entry.fileName === part && entry.uncompressedSize < MOST_PART_BYTES)
        found.content = await text(await zip.openReadStreamPromise(entry))
    }
  } finally {
    zip.close()
  }
  return found
}

/** Once somebody has saved it from Excel or Word, it is their work: they are then its last author. */
const officeFile =
  (mainPart: string) =>
  async (file: string): Promise<boolean> => {
    const { names, content } = await inZip(file, 'docProps/core.xml')
    return names.includes(mainPart) && /<dc:creator>Etalon</.test(content) && /<cp:lastModifiedBy>Etalon</.test(content)
  }

const titles = languages.map((language) => `${reportWords.title[language]} · `)

/** A PDF holds a title that is not ASCII as UTF-16, in hexadecimal. */
const pdfTitle = (title: string): string => `/Title <FEFF${Buffer.from(title, 'utf16le').swap16().toString('hex').toUpperCase()}`

const recognisers = {
  html: async (file) => {
    const start = await startOf(file)
    return start.startsWith('<!doctype html>\n<html lang=') && titles.some((title) => start.includes(`<title>${title}`))
  },
  pdf: async (file) => {
    const start = await startOf(file)
    return start.startsWith('%PDF') && start.includes('/Producer (Skia') && titles.some((one) => start.includes(pdfTitle(one)))
  },
  junit: async (file) =>
    /^<\?xml .*\n<testsuites [^]*<property name="campaign" .*<property name="verdict" /.test(await startOf(file)),
  archive: async (file) => /^Etalon-Format: /m.test((await inZip(file, 'etalon-evidence/bag-info.txt')).content),
  xlsx: officeFile('xl/workbook.xml'),
  docx: officeFile('word/document.xml'),
} satisfies Record<string, (file: string) => Promise<boolean>>

export type OutputKind = keyof typeof recognisers

/** A file that cannot be read as one is not one. */
export const isOutputOf = (kind: OutputKind, file: string): Promise<boolean> => recognisers[kind](file).catch(() => false)
