import fc from 'fast-check'
import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { previewDataset } from '../../src/datasets/index.ts'
import { datasetLimits } from '../../src/model/datasets/limits.ts'
import { AWA, cells, fileOf, HEADER, lines, read, refusal, workbook, YAO } from './support.ts'

const sound = workbook([{ rows: cells(HEADER, AWA, YAO) }])
const compound = (stream) => Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')])

/** The workbook with another unpacked size declared for its sheet, in the zip's directory. */
function declaring(size) {
  const bytes = Buffer.from(sound)
  bytes.writeUInt32LE(size, bytes.lastIndexOf('xl/s0.xml') - 22)
  return bytes
}

test.each([
  ['an .xls', compound('Workbook'), 'old_workbook'],
  ['an .ods', zipSync({ 'content.xml': strToU8('<a/>') }), 'old_workbook'],
  ['a workbook with a password', compound('EncryptedPackage'), 'protected_workbook'],
  ['half a workbook', sound.slice(0, sound.length / 2), 'damaged_workbook'],
  ['a sheet larger than it declares', declaring(100), 'damaged_workbook'],
  ['a zip', zipSync({ 'paie.csv': strToU8(HEADER) }), 'not_a_table'],
  ['a PDF', '%PDF-1.7\n', 'not_a_table'],
  ['a page saved as .xls', '<html><table><tr><td>Matricule', 'not_a_table'],
  ['an image', Buffer.from('89504e470d0a1a0a0000000d4948445200000001', 'hex'), 'not_a_table'],
  ['a letter', 'Madame, Monsieur,\nVeuillez trouver ci-joint\n', 'missing_column'],
  ['nothing', ' \n\n', 'empty_file'],
])('%s is refused', async (_, content, code) => expect((await refusal(read(content))).code).toBe(code))

test.each([
  ['bytes', () => new Uint8Array(datasetLimits.bytes + 1), '400 MB'],
  ['rows', () => HEADER + '\n'.repeat(datasetLimits.rows + 1), '2,500,000 rows'],
  ['columns', () => `${HEADER}${';x'.repeat(datasetLimits.columns)}\n`, '2,000 columns'],
  ['the length of a row', () => lines(HEADER, 'x'.repeat(3 * datasetLimits.rowLength)), 'characters in one row'],
  ['the length of a cell', () => workbook([{ rows: [['x'.repeat(2 * datasetLimits.rowLength)]] }]), 'characters in one row'],
  ['unpacked bytes', () => declaring(datasetLimits.unpackedBytes + 1), '1,536 MB'],
  ['sheets', () => workbook(Array(datasetLimits.sheets + 1).fill({ rows: [] })), '200 sheets'],
])('a file past the limit on %s is refused', async (_, content, limit) => {
  expect(await refusal(read(content()))).toMatchObject({
    code: 'dataset_too_large',
    text: { en: expect.stringContaining(limit) },
  })
})

test('an unknown encoding is refused', async () => {
  expect((await refusal(read(HEADER, { encoding: 'klingon' }))).code).toBe('unknown_encoding')
})

test('a damaged file gives a dataset or a failure, never a crash', async () => {
  const text = Buffer.from(lines('Titre', HEADER, AWA, YAO, 'Total;;;;650000'))
  const tables = [lines('age;lx;qx', '18;1,000;0,1', '19;900;1'), lines('term,rate', '1,5%', '2,0.06')].map((each) =>
    Buffer.from(each),
  )
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('";,\n-0 ')))
  const property = fc.asyncProperty(
    fc.constantFrom(text, sound, ...tables),
    fc.array(fc.tuple(fc.nat(), byte), { maxLength: 6 }),
    async (file, edits) => {
      const bytes = Uint8Array.from(file)
      for (const [at, value] of edits) bytes[at % bytes.length] = value
      const { preview, dataset } = await previewDataset(fileOf(bytes))
      expect(preview.failures.length).toBe(dataset ? 0 : 1)
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 1500 })
})
