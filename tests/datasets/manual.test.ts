import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { previewDataset } from '../../src/datasets/index.ts'
import { settingsSchema } from '../../src/model/datasets/settings.ts'
import { fileOf } from './support.ts'

const page = readFileSync('docs/datasets.md', 'utf8')

/** Each header that the table for this kind of file lists, with the fields of its row. */
function documentedHeaders(kind) {
  const [, , ...rows] = page
    .slice(page.indexOf(`| ${kind} `))
    .split('\n\n')[0]
    .split('\n')
  return rows.flatMap((row) => {
    const [, fields, , headers] = row.split('|')
    return headers.split(',').map((header) => [kind, header.trim(), fields.match(/\w+/g)])
  })
}

test.each(['census', 'movements'].flatMap(documentedHeaders))('in a %s, %s is recognised', async (kind, header, fields) => {
  const { preview } = await previewDataset(fileOf(`${header};Autre\n`), kind)
  expect(fields).toContain(preview.columns[0].field)
})

test('the example of settings is valid, and every key is described', () => {
  expect(settingsSchema.safeParse(parse(/```yaml\n([^`]+)/.exec(page)[1], { schema: 'failsafe' })).success).toBe(true)
  for (const key of Object.keys(settingsSchema.shape)) expect(page).toContain(`| \`${key}\``)
})
