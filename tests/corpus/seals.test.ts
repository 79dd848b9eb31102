import { describe, expect, it } from 'vitest'
import { parse } from 'yaml'
import { kill, makeCorpus, oracle } from '../support/corpus.ts'
import { outcomeOf, sealed, verdictOf } from '../support/in-process.ts'

const census = 'id;birth_date;hire_date;monthly_salary;Nom\nA;31/12/1975;31/12/2015;1000;x\n'

async function sealedCorpus() {
  const inputs = { ...oracle.inputs, census: 'datasets/k.csv', basis: 'bases/k.yaml' }
  const files = { 'datasets/k.csv': census, 'bases/k.yaml': oracle.inputs.basis, 'oracles/k.yaml': { ...oracle, inputs } }
  const corpus = makeCorpus({ ...files, 'scenarios/k.yaml': kill })
  expect(await verdictOf(corpus)).toBe('failed oracle_unsealed')
  await sealed(corpus)
  expect(await verdictOf(corpus)).toBe('passed')
  return corpus
}

describe('a seal', () => {
  it.each([
    ['oracles/k.yaml', 'abs: 0.001', 'abs: 10'],
    ['oracles/k.yaml', '= 5000', '= 5 000'],
    ['oracles/k.yaml', 'model-derived', 'published'],
    ['oracles/k.yaml', 'by: Etalon project', 'by: Another'],
    ['oracles/k.yaml', 'reason: Test', 'reason: Another'],
    ['oracles/k.yaml', / at: "?\d{4}/, ' at: 1999'],
    ['oracles/k.yaml', / +content: .*\n/, ''],
    ['bases/k.yaml', 'charges: 0', 'charges: 0.000000001'],
    ['datasets/k.csv', 'A;', 'B;'],
  ])('breaks when %s has %s changed', async (file, before, after) => {
    const corpus = await sealedCorpus()
    corpus.replace(file, before, after)
    expect(await verdictOf(corpus)).toBe('failed seal_broken')
  })

  it.each([
    ['oracles/k.yaml', /\n/g, '\r\n'],
    ['oracles/k.yaml', /^id: K\n(origin: .*\n)/, '# Reviewed\n$1id: K\n'],
    ['oracles/k.yaml', '2025-12-31', '31/12/2025'],
    ['bases/k.yaml', 'discount: 0', 'discount: 0,0 %'],
    ['datasets/k.csv', /^/, 'Effectif 2025\r\n\r\n'],
    ['datasets/k.csv', ';x', ';y'],
  ])('holds when %s is only written otherwise (%s)', async (file, before, after) => {
    const corpus = await sealedCorpus()
    corpus.replace(file, before, after)
    expect(await verdictOf(corpus)).toBe('passed')
  })

  it('breaks when date_order makes the same text another day', async () => {
    const corpus = await sealedCorpus()
    corpus.write('datasets/k.csv', census.replaceAll('31/12', '01/12'))
    corpus.write('corpus.yaml', { format: 1, name: 'Test', date_order: 'dmy' })
    await sealed(corpus)
    corpus.replace('corpus.yaml', 'dmy', 'mdy')
    expect((await outcomeOf(corpus)).oracle.seal).toBe('broken')
  })

  it('keeps earlier seals, which no longer count, and does not make a wrong figure pass', async () => {
    const corpus = await sealedCorpus()
    corpus.replace('oracles/k.yaml', 'value: 5000', 'value: 5001')
    await sealed(corpus)
    expect(await sealed(corpus)).toBeNull()
    expect(await verdictOf(corpus)).toBe('failed assertion_failed')
    expect(parse(corpus.read('oracles/k.yaml')).seals).toHaveLength(2)
    corpus.replace('oracles/k.yaml', 'value: 5001', 'value: 5000')
    expect(await verdictOf(corpus)).toBe('failed seal_broken')
  })

  it.each([
    ['comments', (text) => `# Head\n${text.replace('id: K', 'id:   K  # kept')}# Foot\n`],
    ['an empty document first', (text) => `---\n---\n${text}`],
    ['no final line end', (text) => text.trimEnd()],
    ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
    ['a derivation last', (text) => `${text.replace(/derivation: .*\n/, '')}derivation: |\n  One\n  Two\n`],
  ])('leaves the text of an oracle with %s as it was typed', async (_name, write) => {
    const corpus = makeCorpus({ 'scenarios/k.yaml': kill, 'oracles/k.yaml': oracle })
    const typed = write(corpus.read('oracles/k.yaml'))
    corpus.write('oracles/k.yaml', typed)
    await sealed(corpus)
    corpus.replace('oracles/k.yaml', 'abs: 0.001', 'abs: 0.002')
    await sealed(corpus)
    expect(await verdictOf(corpus)).toBe('passed')
    const rest = corpus.read('oracles/k.yaml').replace(/seals:\r?\n(  .*\r?\n)+/, '')
    expect(rest.trimEnd()).toBe(typed.replace('0.001', '0.002').trimEnd())
  })

  it('can be put on an oracle written on one line', async () => {
    const corpus = makeCorpus({ 'scenarios/k.yaml': kill, 'oracles/k.yaml': JSON.stringify(oracle) })
    await sealed(corpus)
    expect(await verdictOf(corpus)).toBe('passed')
  })
})

it('an oracle whose id stands twice is an error', async () => {
  const corpus = makeCorpus({ 'scenarios/k.yaml': kill, 'oracles/a.yaml': oracle, 'oracles/b.yaml': oracle })
  expect(await verdictOf(corpus)).toBe('error duplicate_scenario_id')
})
