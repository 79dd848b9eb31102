import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { retireScenario } from '../../src/corpus/edit/retire-scenario.ts'
import { listRetired, openCorpus } from '../../src/corpus/corpus.ts'
import { inventoryOf, usesOf } from '../../src/corpus/edit/inventory.ts'
import { createDocument, readStored, saveDocument } from '../../src/corpus/edit/documents.ts'
import { importDataset } from '../../src/corpus/edit/import.ts'
import { Reader } from '../../src/corpus/read/reader.ts'
import { listScenarios } from '../../src/corpus/read/scenarios.ts'
import { issuesOf, safeName } from '../../src/model/corpus/authored.ts'
import { toRaw } from '../../src/model/corpus/raw.ts'
import { check } from '../../src/runner/check.ts'
import { basis, census, green, kill, makeCorpus, oracle, scratch, shared } from '../support/corpus.ts'
import { approved, corpusWith, sealed, signed, verdictOf } from '../support/in-process.ts'

const refusal = (code) => ({ failures: [expect.objectContaining({ code })] })
const content = (value) => ({
  source: '',
  raw: JSON.parse(JSON.stringify(value), (_, item) => (typeof item === 'number' ? String(item) : item)),
})

async function save(files, file, change) {
  const corpus = openCorpus(files.root)
  const { source, raw, version } = readStored(corpus, file)
  return saveDocument(corpus, file, version, { source, raw: change(raw.value) })
}

describe('saving', () => {
  it('changes one line, and keeps a byte-order mark', async () => {
    const text =
      '\ufeff# Closing\r\ndiscount: 6% # agreed\r\nsalary_growth: 3%\r\nturnover: 0\r\nmortality: none\r\nretirement_age: 60\r\ncharges: 0\r\n'
    const files = makeCorpus({ 'bases/b.yaml': text })
    await save(files, 'bases/b.yaml', (raw) => ({ ...raw, discount: '5,5 %' }))
    expect(files.read('bases/b.yaml')).toBe(text.replace('6%', '5,5 %'))
  })

  it('writes nothing over a file that changed meanwhile', async () => {
    const files = corpusWith()
    const corpus = openCorpus(files.root)
    const { source, raw, version } = readStored(corpus, 'bases/2025.yaml')
    files.replace('bases/2025.yaml', '3%', '4%')
    const { saved, stored } = await saveDocument(corpus, 'bases/2025.yaml', version, {
      source,
      raw: { ...raw.value, discount: '1%' },
    })
    expect([saved, stored.raw.value.salary_growth]).toEqual([false, '4%'])
    expect(files.read('bases/2025.yaml')).toContain('discount: 6%')
  })

  it('refuses a scenario with no reference, or with an id that is taken', async () => {
    const corpus = openCorpus(corpusWith().root)
    const create = (changes) => createDocument(corpus, 'scenarios', 'other', content(green(changes)))
    await expect(create({ id: 'h', reference: 'TODO' })).rejects.toMatchObject(refusal('invalid_manifest'))
    await expect(create({ id: 'G' })).rejects.toMatchObject(refusal('duplicate_scenario_id'))
    expect(readdirSync(join(corpus.root, 'scenarios'))).toEqual(['g.yaml'])
  })

  it('shows a missing basis together with a missing reference', () => {
    const raw = toRaw(green({ reference: undefined, inputs: { census: 'a.csv', date: '2025-12-31' } }))
    expect(issuesOf('scenario', raw).map(({ path }) => path.join('.'))).toEqual(['reference', 'inputs.basis', 'inputs.plan'])
  })

  it('never replaces a file with a new one, whatever the letter case', async () => {
    const corpus = openCorpus(corpusWith({}, { 'bases/Nord.yaml': basis }).root)
    await expect(createDocument(corpus, 'bases', 'NORD', content(basis))).rejects.toMatchObject(refusal('name_taken'))
    expect((await createDocument(corpus, 'scenarios', 'G', content(green({ id: 'other' })))).file).toBe('scenarios/G-2.yaml')
  })

  it.each(['golden/g.yaml', 'corpus.yaml', 'archive/a.yaml', 'bases/../golden/g.yaml', 'bases/b.json', 'bases/linked/g.yaml'])(
    'refuses to write %s',
    async (file) => {
      const files = corpusWith({}, { 'golden/kept.txt': '' })
      symlinkSync(files.path('golden'), files.path('bases/linked'), 'junction')
      await expect(saveDocument(openCorpus(files.root), file, null, content(basis))).rejects.toMatchObject(
        refusal('not_editable'),
      )
    },
  )

  it('gives names that Windows accepts', () => {
    expect(['CI/2025: final?', 'con', 'NUL.csv', '..hidden. ', '..'].map(safeName)).toEqual([
      'CI-2025- final-',
      'con_',
      'NUL_.csv',
      'hidden',
      '_',
    ])
  })

  it('removes the requirements file with its last requirement', async () => {
    const files = makeCorpus({ 'requirements.yaml': [{ id: 'R', text: 'Text', reference: 'IAS 19' }] })
    await save(files, 'requirements.yaml', () => [])
    expect(existsSync(files.path('requirements.yaml'))).toBe(false)
  })
})

describe('seals', () => {
  it('can be neither forged, dropped nor copied by a save', async () => {
    const files = makeCorpus({ 'oracles/K.yaml': oracle, 'scenarios/k.yaml': kill })
    const seal = await sealed(files)
    const text = files.read('oracles/K.yaml')
    await save(files, 'oracles/K.yaml', (raw) => ({ ...raw, seals: [{ ...seal, by: 'Someone else' }] }))
    await save(files, 'oracles/K.yaml', (raw) => ({ ...raw, seals: [] }))
    expect(files.read('oracles/K.yaml')).toBe(text)

    const corpus = openCorpus(files.root)
    const raw = { ...readStored(corpus, 'oracles/K.yaml').raw.value, id: 'K2' }
    expect((await createDocument(corpus, 'oracles', 'K2', { source: text, raw })).source).not.toContain('seals')

    await save(files, 'oracles/K.yaml', (stored) => ({ ...stored, source: 'Another source' }))
    expect(await verdictOf(files)).toBe('failed seal_broken')
  })
})

describe('archiving', () => {
  const archive = (corpus, file) => retireScenario(corpus, file, readStored(corpus, file).version, signed)

  it('keeps the manifest and the goldens of its cases, and leaves no orphan', async () => {
    const files = corpusWith({ cases: [{ name: 'a' }, { name: 'b' }] }, { 'scenarios/g2.yaml': green({ id: 'g2' }) })
    for (const id of ['g/a', 'g/b', 'g2']) await approved(files, id)
    const goldens = ['a', 'b'].map((name) => files.read(`golden/g+${name}.json`))
    const manifest = files.read('scenarios/g.yaml')
    const corpus = openCorpus(files.root)

    expect(await archive(corpus, 'scenarios/g.yaml')).toBe('archive/g.yaml')
    expect(files.read('archive/g.yaml')).toContain(manifest)
    expect(listRetired(corpus)).toMatchObject([{ id: 'g', archived: signed }])
    expect(readdirSync(files.path('golden/superseded')).map((name) => files.read(`golden/superseded/${name}`))).toEqual(goldens)
    expect(await check(new Reader(corpus))).toEqual({ scenarios: 1, findings: [], warned: [] })
  })

  it('takes a manifest that does not parse, beside an earlier one of the same name', async () => {
    const files = corpusWith()
    const corpus = openCorpus(files.root)
    await archive(corpus, 'scenarios/g.yaml')
    files.write('scenarios/g.yaml', 'id: [g\ntype: green\n')
    expect(await archive(corpus, 'scenarios/g.yaml')).toBe('archive/g-2.yaml')
    expect(files.read('archive/g-2.yaml')).toContain('# id: [g\n# type: green\n')
    expect(listRetired(corpus)).toHaveLength(2)
  })

  it('leaves the golden to another manifest that has the same id', async () => {
    const files = corpusWith()
    await approved(files)
    files.write('scenarios/copy.yaml', green())
    await archive(openCorpus(files.root), 'scenarios/copy.yaml')
    expect(await verdictOf(files)).toBe('passed')
  })
})

describe('importing', () => {
  it('leaves no settings behind when the copy fails', async () => {
    const files = makeCorpus({ 'paie.csv': census })
    mkdirSync(files.path('datasets/paie.csv'), { recursive: true })
    const importing = importDataset(openCorpus(files.root), files.path('paie.csv'), 'datasets/paie.csv', { date_order: 'dmy' })
    await expect(importing).rejects.toMatchObject({ failures: [{ file: 'datasets/paie.csv' }] })
    expect(readdirSync(files.path('datasets'))).toEqual(['paie.csv'])
  })

  it('copies the bytes, writes the choices beside them, and replaces nothing', async () => {
    const original = join(scratch(), 'paie.csv')
    const bytes = Buffer.from(census.replace('monthly_salary', 'Rémunération').replaceAll('\n', '\r\n'), 'latin1')
    writeFileSync(original, bytes)
    const files = makeCorpus()
    const corpus = openCorpus(files.root)
    const file = await importDataset(corpus, original, 'datasets/groupe/Paie: 2025.csv', {
      columns: { monthly_salary: 'Rémunération' },
    })
    expect(file).toBe('datasets/groupe/Paie- 2025.csv')
    expect([readFileSync(files.path(file)), readFileSync(original)]).toEqual([bytes, bytes])
    expect(files.read(`${file}.yaml`)).toBe('columns: {monthly_salary: Rémunération}\n')
    await expect(importDataset(corpus, original, file.replace('Paie', 'paie'), {})).rejects.toMatchObject(refusal('name_taken'))
    await expect(async () => importDataset(corpus, original, 'golden/paie.csv', {})).rejects.toMatchObject(
      refusal('not_editable'),
    )
  })
})

describe('the inventory', () => {
  it('finds the scenarios that rest on a file, through a basis or an oracle too', () => {
    const files = makeCorpus({
      ...shared,
      'bases/2025.yaml': { ...basis, mortality: 'tables/own.csv' },
      'bases/bad.yaml': { discount: 6 },
      'scenarios/g.yaml': green(),
      'scenarios/k.yaml': kill,
      'oracles/K.yaml': { ...oracle, inputs: { ...oracle.inputs, plan: 'plans/ci.yaml' } },
    })
    const corpus = openCorpus(files.root)
    const entries = listScenarios(corpus)
    const users = (file) => usesOf(corpus, entries, file).map(({ id }) => id)
    expect(['tables/own.csv', 'plans/ci.yaml', 'oracles/K.yaml', 'bases/bad.yaml'].map(users)).toEqual([
      ['g'],
      ['g', 'k'],
      ['k'],
      [],
    ])
    expect(usesOf(corpus, entries, 'datasets/2025.csv')[0].date).toBe(20251231)
    expect(inventoryOf(corpus, entries).bases.map(({ raw }) => raw !== null)).toEqual([true, false])
  })
})
