import { readdirSync, readFileSync } from 'node:fs'
import Ajv from 'ajv'
import { expect, it } from 'vitest'
import { parse } from 'yaml'
import { jsonSchemas } from '../../src/model/corpus/json-schemas.ts'
import { green, inputs } from '../support/corpus.ts'

const published = (file) => readFileSync(`schemas/${file}`, 'utf8')
const validator = (name) => new Ajv({ allowUnionTypes: true }).compile(JSON.parse(published(`${name}.schema.json`)))

it.each(jsonSchemas())('%s is what `npm run schemas` writes', (file, text) => expect(published(file)).toBe(text))

it.each([
  ['manifest', /^scenarios/],
  ['oracle', /^oracles/],
  ['basis', /^bases/],
  ['plan', /^plans/],
  ['dataset', /^datasets/],
  ['requirements', /^requirements/],
  ['corpus', /^corpus/],
])('the %s schema accepts the examples as an editor reads them', (name, place) => {
  const files = readdirSync('validation', { recursive: true }).filter((file) => place.test(file) && file.endsWith('.yaml'))
  const valid = validator(name)
  expect(files.length).toBeGreaterThan(0)
  expect(files.filter((file) => !valid(parse(readFileSync(`validation/${file}`, 'utf8'))))).toEqual([])
})

it('the manifest schema refuses a missing reference and a misspelt key', () => {
  const manifests = [green(), green({ reference: undefined }), green({ inputs: { ...inputs, sensitivites: true } })]
  expect(manifests.map((manifest) => validator('manifest')(manifest))).toEqual([true, false, false])
})
