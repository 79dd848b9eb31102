import { symlinkSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { openCorpus } from '../../src/corpus/corpus.ts'
import { listScenarios } from '../../src/corpus/read/scenarios.ts'
import { parseYaml } from '../../src/corpus/read/yaml.ts'
import { Problem } from '../../src/model/failure.ts'
import { readManifest } from '../../src/model/corpus/documents.ts'
import { parseDecimal } from '../../src/model/values/values.ts'
import { basis, green, inputs, kill, makeCorpus, plan, shared } from '../support/corpus.ts'
import { corpusWith, outcomeOf, verdictOf } from '../support/in-process.ts'

const positive = { assertions: [{ path: 'totals.dbo', op: 'gt', value: 0 }] }
const withBasis = (changes) => ({ inputs: { ...inputs, basis: { ...basis, ...changes } }, expect: positive })
const withBenefit = (retirement) => ({
  inputs: { ...inputs, plan: { benefits: { retirement: { attribution: 'prorata', ...retirement } } } },
})
const asserting = (assertion) => ({ expect: { assertions: [{ path: 'totals.dbo', ...assertion }] } })

describe('a manifest that is wrong is an error that says why', () => {
  it.each([
    ['no reference', { reference: undefined }, /reference — This value is required/],
    ...['TODO', 'n/a', '-', '?', 'À compléter'].map((reference) => [
      `the reference ${reference}`,
      { reference },
      /Cite the standard/,
    ]),
    ['a placeholder among references', { reference: ['IAS 19 §67', 'TODO'] }, /Cite the standard/],
    [
      'a misspelt key',
      withBasis({ chargs: 0 }),
      /line \d+: inputs.basis.chargs — Unknown key “chargs”. The nearest is “charges”/,
    ],
    ['a misspelt key in a choice of forms', withBasis({ turnover: { by_servce: { 0: 0.1 } } }), /nearest is “by_service”/],
    ['one sex without a table', withBasis({ mortality: { M: 'cima-h' } }), /mortality.F — This value is required/],
    ['a bare rate', withBasis({ discount: 6 }), /Did you mean 6%\?/],
    ['a bare 1', withBasis({ charges: 1 }), /Did you mean 1%\?/],
    ['a rate out of range', withBasis({ discount: '60%' }), /between -10% and 50%/],
    ['a missing assumption', withBasis({ charges: undefined }), /charges — This value is required/],
    ['an age given twice', withBasis({ turnover: { by_age: { 18: 0.1, '18.0': 0.2 } } }), /given twice/],
    ['an unknown table', withBasis({ mortality: 'cima' }), /neither a file of the corpus nor a built-in table/],
    ['a first band of 1', withBenefit({ bands: { 1: 0.3 } }), /first band must be 0/],
    ['a band without its % sign', withBenefit({ bands: { 0: 0.3, 5: 35 } }), /bands.5 — .*Did you mean 35% of a month/],
    [
      'two forms at once',
      withBasis({ turnover: { by_age: { 0: 0 }, by_service: { 0: 0 } } }),
      /by_service has no place with “by_age”/,
    ],
    ['a merge key', withBasis({ '<<': { charges: 0 } }), /Merging with “<<” is not read/],
    ['a key with no value', { title: '' }, /title — This key has no value/],
    ['three limits', asserting({ op: 'between', value: [1, 2, 3] }), /Give two limits/],
    ['falling steps', withBenefit({ steps: { 5: 2, 10: 1 } }), /cannot fall/],
    ['bands and steps', withBenefit({ bands: { 0: 1 }, steps: { 0: 1 } }), /exactly one of/],
    ['formula with a minimum', withBenefit({ bands: { 0: 1 }, min_months: 1, attribution: 'formula' }), /§72/],
    ['a floor above the cap', withBenefit({ bands: { 0: 1 }, min_months: 5, max_months: 2 }), /lower limit is above/],
    ['no tolerance', asserting({ op: 'close_to', value: 1 }), /none is implied/],
    ['a wide tolerance', asserting({ op: 'close_to', value: 1, rel: 0.2 }), /0\.2%|between 0% and 10%/],
    ['a tolerance that would not count', asserting({ op: 'gt', value: 1, abs: 1 }), /abs has no place/],
    ['a number that reads two ways', asserting({ op: 'gt', value: '1,234' }), /1234 or 1.234/],
    ['an impossible date', { inputs: { ...inputs, date: '31/02/2025' } }, /is not a date/],
    ['no expectation', { expect: { no_anomalies: ['salary_jump'] } }, /must expect something/],
    ['an empty list', { tags: [] }, /is empty/],
    [
      'a red with a golden',
      { type: 'red', expect: { golden: { abs: 1 }, anomalies: [{ code: 'duplicate_id' }] } },
      /golden has no place/,
    ],
    ['two cases of one name', { cases: [{ name: 'a' }, { name: 'A' }] }, /given twice/],
    ['too many cases', { cases: Array.from({ length: 1001 }, (_, n) => ({ name: `c${n}` })) }, /limit of 1,000/],
    [
      'one file for two entities',
      { inputs: { ...inputs, census: { files: { CI: inputs.census, SN: inputs.census }, ids: 'entity' } } },
      /given twice/,
    ],
    ['an id that is a path', { id: '../x' }, /cannot be an id/],
    ['a kill with inputs', { ...kill, pipeline: undefined, expect: undefined }, /inputs has no place with “type: kill”/],
  ])('%s', async (_name, changes, message) => {
    const { status, failures } = await outcomeOf(corpusWith(changes))
    expect(status).toBe('error')
    expect(failures[0].text.en).toMatch(message)
  })

  it.each(['type:\u00a0green', 'type\u00a0: green'])('names a no-break space, which cannot be seen, in %j', async (typed) => {
    const corpus = corpusWith({})
    corpus.replace('scenarios/g.yaml', 'type: green', typed)
    expect((await outcomeOf(corpus)).failures[0].text.en).toMatch(/line 2: .*holds a no-break space/)
  })

  it('names the data file that is at fault', async () => {
    const corpus = corpusWith(withBasis({ mortality: 'tables/own.csv' }), { 'tables/own.csv': 'age,qx\n20,0.1\n22,0.1\n' })
    const [{ text }] = (await outcomeOf(corpus)).failures
    expect([text.fr, text.en]).toEqual([
      expect.stringMatching(/^tables\/own.csv.*21/),
      expect.stringMatching(/^tables\/own.csv.*21/),
    ])
  })

  it('gives the line of the fault', async () => {
    const corpus = corpusWith(
      {},
      { 'bases/2025.yaml': `# 2025\r\ndiscount: 6%\r\nsalary_growth: 3%\r\nturnover:\r\n  by_age:\r\n    18: 8\r\n` },
    )
    expect((await outcomeOf(corpus)).failures[0]).toMatchObject({ file: 'bases/2025.yaml', line: 6 })
  })
})

describe('YAML', () => {
  const codeOf = (source) => {
    try {
      return parseYaml(source, 'x.yaml').raw
    } catch (error) {
      return error.failures[0].code
    }
  }
  const bomb = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}x]`).join('\n')

  it.each([
    ['ids: [0012, 12E3, no]', { ids: ['0012', '12E3', 'no'] }],
    ['rate: 6,5 %\nnote: "{1,2}" # [3,4]', { rate: '6,5 %', note: '{1,2}' }],
    ['a: {18: "0,05"}', { a: { 18: '0,05' } }],
    ['a: {18: 0,05}', 'comma_between_digits'],
    ['a: [6,5 %]', 'comma_between_digits'],
    ['a: 1\na: 2', 'invalid_yaml'],
    ['a: 1\n---\nb: 2', 'invalid_yaml'],
    ['a: {__proto__: 1}', 'invalid_yaml'],
    [`a0: &a0 x\n${bomb}`, 'too_large'],
    [`a: ${'['.repeat(5000)}${']'.repeat(5000)}`, 'too_large'],
  ])('%#', (source, wanted) => expect(codeOf(source)).toEqual(wanted))

  it('refuses a manifest past the size limit', async () => {
    expect(await verdictOf(corpusWith({ title: 'x'.repeat(5 * 2 ** 20) }))).toBe('error too_large')
  })

  it('reads a percentage as exactly the fraction that it names', () => {
    const same = (n) => parseDecimal(`${(n / 100).toFixed(2).replace('.', ',')} %`) === Number((n / 10000).toFixed(4))
    fc.assert(fc.property(fc.integer({ min: 0, max: 5000 }), same), { seed: 1 })
  })

  it('never crashes, whatever stands at a key', () => {
    const manifest = JSON.stringify(
      green({ inputs: { ...inputs, basis, plan }, cases: [{ name: 'a', inputs: { basis: { discount: '1%' } } }] }),
      (_key, value) => (typeof value === 'number' ? String(value) : value),
    )
    const places = (value, path = []) =>
      typeof value === 'object'
        ? Object.keys(value).flatMap((key) => [[...path, key], ...places(value[key], [...path, key])])
        : []
    const anything = fc.anything({
      values: [fc.string(), fc.constantFrom('', 'waterfall', 'trajectoires', 'red', 'kill')],
      maxDepth: 2,
    })
    const survives = (path, value) => {
      const raw = JSON.parse(manifest)
      path.slice(0, -1).reduce((parent, key) => parent[key], raw)[path.at(-1)] = value
      const parsed = readManifest(raw, 'x.yaml')
      return (parsed.ok ? parsed.value : parsed.issues).length > 0
    }
    fc.assert(fc.property(fc.constantFrom(...places(JSON.parse(manifest))), anything, survives), { seed: 2, numRuns: 1500 })
  })
})

describe('the scenarios folder', () => {
  it('skips nothing but notes and litter', () => {
    const { root } = makeCorpus({
      'scenarios/a/b/deep.yml': green({ id: 'deep' }),
      'scenarios/x.yaml.txt': green({ id: 'x' }),
      'scenarios/bad.yaml': 'id: [',
      'scenarios/one.yaml': green({ id: 'Twin', cases: [{ name: 'a' }] }),
      'scenarios/two.yaml': green({ id: 'twin' }),
      'scenarios/README.md': 'Notes',
      'scenarios/.DS_Store': '',
    })
    expect(listScenarios(openCorpus(root)).map(({ id, failures }) => [id, failures?.[0].code])).toEqual([
      ['deep', undefined],
      ['bad.yaml', 'invalid_yaml'],
      ['Twin/a', 'duplicate_scenario_id'],
      ['twin', 'duplicate_scenario_id'],
      ['x.yaml.txt', 'stray_file'],
    ])
  })

  it('reads nothing outside the corpus', async () => {
    const outside = makeCorpus(shared)
    for (const census of ['../2025.csv', outside.path('datasets/2025.csv'), 'C:\\2025.csv', 'link/2025.csv']) {
      const corpus = corpusWith({ inputs: { ...inputs, census } })
      symlinkSync(outside.path('datasets'), corpus.path('link'), 'junction')
      expect(await verdictOf(corpus)).toBe('error path_outside')
    }
  })

  it('takes paths as Windows writes them', async () => {
    expect(await verdictOf(corpusWith({ inputs: { ...inputs, census: '.\\datasets\\2025.csv' }, expect: positive }))).toBe(
      'passed',
    )
  })

  it('refuses a corpus of a later format', () => {
    expect(() => openCorpus(makeCorpus({ 'corpus.yaml': { format: 2, name: 'Later' } }).root)).toThrow(Problem)
  })
})
