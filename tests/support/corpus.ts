import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { stringify } from 'yaml'

/** A folder that is removed when the test ends. Its name has a space and an accent, as users' do. */
export function scratch() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'étalon test-')))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** A throwaway corpus. Each file is given as text, as bytes, or as a value to write as YAML. */
export function makeCorpus(files = {}) {
  const root = scratch()
  const corpus = {
    root,
    path: (file) => join(root, file),
    read: (file) => readFileSync(join(root, file), 'utf8'),
    write(file, content) {
      mkdirSync(dirname(join(root, file)), { recursive: true })
      const plain = typeof content === 'string' || content instanceof Uint8Array
      writeFileSync(join(root, file), plain ? content : stringify(content, { aliasDuplicateObjects: false }))
    },
    replace(file, before, after) {
      const text = corpus.read(file)
      if (text.replace(before, after) === text) throw new Error(`${file} does not hold ${before}`)
      corpus.write(file, text.replace(before, after))
    },
  }
  for (const [file, content] of Object.entries({ 'corpus.yaml': { format: 1, name: 'Test' }, ...files }))
    corpus.write(file, content)
  return corpus
}

export const basis = { discount: '6%', salary_growth: '3%', turnover: '2%', mortality: 'cima-f', retirement_age: 60, charges: 0 }
export const plan = { benefits: { retirement: { bands: { 0: 0.3, 5: 0.35, 10: 0.4 }, attribution: 'prorata' } } }

export const census = `id,entity,category,sex,birth_date,hire_date,monthly_salary
0012,CI,cadre,F,1976-03-14,2006-09-21,400000
B.2,SN,agent,M,1987-11-30,2015-01-05,250000
C,CI,agent,M,1995-06-01,2021-04-19,180000
`

/** The files that `green` points to. */
export const shared = { 'datasets/2025.csv': census, 'bases/2025.yaml': basis, 'plans/ci.yaml': plan }
export const inputs = { census: 'datasets/2025.csv', date: '2025-12-31', basis: 'bases/2025.yaml', plan: 'plans/ci.yaml' }

export function green(changes = {}) {
  return {
    id: 'g',
    type: 'green',
    reference: 'IAS 19 §67',
    pipeline: 'dbo',
    inputs,
    expect: { golden: { abs: 0.01 } },
    ...changes,
  }
}

/** With no discount, growth or exit: 20 years at half a month of 1,000, half of them served. */
export const oracle = {
  id: 'K',
  origin: 'model-derived',
  source: 'IAS 19 §67',
  derivation: '20 × 0.5 × 1000 × 10/20 = 5000',
  pipeline: 'dbo',
  inputs: {
    census: [{ id: 'A', birth_date: '1975-12-31', hire_date: '2015-12-31', monthly_salary: 1000 }],
    date: '2025-12-31',
    basis: { discount: 0, salary_growth: 0, turnover: 0, mortality: 'none', retirement_age: 60, charges: 0 },
    plan: { benefits: { retirement: { bands: { 0: 0.5 }, attribution: 'prorata' } } },
  },
  assertions: [{ path: 'totals.dbo', op: 'close_to', value: 5000, abs: 0.001 }],
}

export const kill = { id: 'k', type: 'kill', reference: 'IAS 19 §67', oracle: 'K' }

/** A census of any size, the same at every call. */
export function largeCensus(size) {
  const row = (n) => `E${n},CI,agent,F,${1966 + (n % 30)}-0${1 + (n % 9)}-1${n % 10},${2016 + (n % 9)}-03-01,${200000 + n}\n`
  return census.split('\n')[0] + '\n' + Array.from({ length: size }, (_, n) => row(n)).join('')
}
