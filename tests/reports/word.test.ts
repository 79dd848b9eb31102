import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { strFromU8, unzipSync } from 'fflate'
import { expect, it } from 'vitest'
import { facts, heading, list, paragraph, room, table } from '../../src/reports/word/blocks.ts'
import { saveDocument } from '../../src/reports/word/save.ts'
import { scratch } from '../support/corpus.ts'

const document = {
  language: 'fr' as const,
  title: 'Note',
  footer: 'Pied',
  blocks: [
    heading('Données'),
    paragraph('<w:p> & \u0001fin'),
    list(['un']),
    facts([['Date', '31/12/2025']]),
    table([{ title: 'Poste' }, { title: 'Montant', isFigure: true }], [['A', '1'], { cells: ['Total', '1'], look: 'total' }]),
    room(['Conclusion'], 4),
  ],
}

it('writes an A4 document in its language, with numbered pages, repeated headers, and text as text', async () => {
  const path = join(scratch(), 'note.docx')
  await saveDocument({ path }, document)
  const parts = unzipSync(readFileSync(path))
  const body = strFromU8(parts['word/document.xml'])
  expect(body).toContain('&lt;w:p&gt; &amp;  fin')
  expect(body).toMatch(/<w:pgSz w:w="11906" w:h="16838"/)
  expect(body.match(/<w:tblHeader/g)).toHaveLength(1)
  expect(body.match(/<w:jc w:val="right"/g)).toHaveLength(3)
  expect(strFromU8(parts['word/styles.xml'])).toContain('w:val="fr-FR"')
  expect(strFromU8(parts['word/footer1.xml'])).toContain('NUMPAGES')
})

it('replaces a document of its own, and no other file', async () => {
  const path = join(scratch(), 'again.docx')
  await saveDocument({ path }, document)
  await saveDocument({ path }, document)
  writeFileSync(path, 'mine')
  await expect(saveDocument({ path }, document)).rejects.toThrow()
  expect(readFileSync(path, 'utf8')).toBe('mine')
})
