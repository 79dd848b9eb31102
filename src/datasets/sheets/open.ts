import { datasetLimits } from '../../model/datasets/limits.ts'
import { notATable, pastLimit, unknownEncoding, type Foreign } from '../../messages/datasets/files.ts'
import type { Context } from '../context.ts'
import { decodeText } from '../text.ts'
import { textSheets } from './csv.ts'
import type { Sheet } from './sheet.ts'

const signatures: [Foreign, RegExp][] = [
  ['pdf', /^\s*%PDF-/],
  [
    'markup',
    /^(?:ï»¿)?\s*(?:<(?:\?xml|!doctype|!--|(?:html|table|head|meta|body|style|script|link|title|div|span|font|center|form|h\d|p|br|tr)[\s/>])|MIME-Version:|\{\\rtf)/i,
  ],
  ['json', /^(?:ï»¿)?\s*(?:\[\s*)?\{\s*"/],
]

/** What a file holds, whatever its name says: a workbook's sheets, or a text under each separator that it may have. */
export async function openSheets(context: Context, bytes: Uint8Array): Promise<Sheet[]> {
  if (bytes.length > datasetLimits.bytes) throw context.problem(pastLimit('bytes'))
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  const start = buffer.toString('latin1', 0, 200)
  if (start.startsWith('PK\x03\x04')) return (await import('./workbook.ts')).workbookSheets(context, buffer)
  // Both an .xls and an encrypted .xlsx are compound files; only the second has this stream.
  if (start.startsWith('\xd0\xcf\x11\xe0')) {
    throw context.problem(notATable(buffer.includes('EncryptedPackage', 0, 'utf16le') ? 'protected' : 'xls'))
  }
  const foreign = signatures.find(([, signature]) => signature.test(start))
  if (foreign) throw context.problem(notATable(foreign[0]))
  const text = decode(context, bytes)
  if (text.slice(0, 2000).split('\0').length > 4) throw context.problem(notATable('binary'))
  return textSheets(context, text)
}

function decode(context: Context, bytes: Uint8Array): string {
  const { encoding } = context.settings
  try {
    return decodeText(bytes, encoding)
  } catch (error) {
    if (encoding === undefined) throw error
    throw context.problem(unknownEncoding(encoding))
  }
}
