import { realpathSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { openCorpus } from '../../src/corpus/corpus.ts'
import { exists, listFiles, readBytes } from '../../src/corpus/read/files.ts'
import { deviceName, pathKey, windowsName } from '../../src/corpus/read/paths.ts'
import { withLock } from '../../src/corpus/writing.ts'
import { exported, passingCorpus } from '../evidence/archives.ts'
import { etalon } from '../support/command.ts'
import { census, green, inputs, makeCorpus, scratch } from '../support/corpus.ts'

const text = (corpus, path) => readBytes(corpus, path, 1000).toString()
const valuing = (path, changes = {}) => green({ inputs: { ...inputs, census: path }, ...changes })
const counts = (value) => ({ assertions: [{ path: 'totals.headcount', op: 'equals', value }] })

it.each([
  ['decomposed accents on the disk', 'Données/Clôture.csv'.normalize('NFD'), 'Données/Clôture.csv'],
  ['decomposed accents in the manifest', 'Données/Clôture.csv', 'Données/Clôture.csv'.normalize('NFD')],
  ['another case', 'datasets/Été.csv', 'Datasets/éTÉ.CSV'],
  ['a name as Windows had to store it', 'datasets/31\uf03a12.csv', 'datasets/31:12.csv'],
])('reads and writes one file through %s', async (_, stored, written) => {
  const corpus = makeCorpus({ [stored]: 'before' })
  expect(text(corpus, written)).toBe('before')
  await withLock(corpus, (write) => write(written, 'after'))
  expect(corpus.read(stored)).toBe('after')
  expect(listFiles(corpus, '')).toHaveLength(2)
})

it('runs, exports and replays a scenario that spells its file another way, with that file’s settings', async () => {
  const corpus = await passingCorpus({
    ['datasets/Clôture.csv'.normalize('NFD')]: census,
    'datasets/Clôture.csv.yaml': { exclude: [{ employee: 'C', reason: 'Left' }] },
    'scenarios/other.yaml': valuing('Datasets/CLÔTURE.csv', { id: 'other', expect: counts(2) }),
  })
  expect(etalon(['verify', exported(corpus, ['--originals']).file, '--replay']).status).toBe(0)
})

describe.runIf(process.platform === 'linux')('on a disk that tells case apart', () => {
  it('never takes one of two such files, or its settings, for the other', () => {
    const corpus = makeCorpus({ 'ab.csv': 'small', 'AB.csv': 'capital', 'AB.csv.yaml': '', 'other.csv': 'other' })
    expect(['ab.csv', 'AB.csv', 'OTHER.csv'].map((path) => text(corpus, path))).toEqual(['small', 'capital', 'other'])
    expect(['Ab.csv', 'ab.csv.yaml'].filter((path) => exists(corpus, path))).toEqual([])
  })

  it('keeps both in a working copy of an archive', async () => {
    const corpus = await passingCorpus({
      'datasets/a.csv': census,
      'datasets/A.csv': census.replace(/^C,.*\n/m, ''),
      'scenarios/three.yaml': valuing('datasets/a.csv', { id: 'three', expect: counts(3) }),
      'scenarios/two.yaml': valuing('datasets/A.csv', { id: 'two', expect: counts(2) }),
    })
    const copy = join(scratch(), 'copy')
    expect(etalon(['verify', exported(corpus).file, '--copy-to', copy]).status).toBe(0)
    expect(etalon(['run', '-C', copy]).status).toBe(0)
  })

  it('refuses a link that leads outside, however it is spelt', () => {
    const corpus = makeCorpus()
    symlinkSync(makeCorpus().root, corpus.path('link'))
    expect(() => text(corpus, 'LINK/corpus.yaml')).toThrow(/outside/)
  })
})

it('gives any name one that Windows allows, and that still stands for it', () => {
  const piece = fc.constantFrom(...'\\:<>"|?*. \té😀a'.match(/./gsu), 'con', 'NUL', 'lpt1', '.csv')
  const names = fc.string({ unit: piece, minLength: 1, maxLength: 4 }).filter((name) => !/^\.\.?$/.test(name))
  fc.assert(
    fc.property(names, (name) => {
      expect(windowsName(name)).not.toMatch(/[\\:<>"|?*\t]|[. ]$/)
      expect(windowsName(name)).not.toMatch(deviceName)
      expect(pathKey(windowsName(name))).toBe(pathKey(name))
    }),
    { seed: 1, numRuns: 500 },
  )
  expect(windowsName('Clôture 2025.csv')).toBe('Clôture 2025.csv')
})

it('opens a corpus on a drive whose real path the system cannot give', () => {
  const { root } = makeCorpus({ 'datasets/a.csv': 'a' })
  const native = vi.spyOn(realpathSync, 'native').mockImplementation(() => {
    throw Object.assign(new Error('illegal operation on a directory'), { code: 'EISDIR' })
  })
  onTestFinished(() => native.mockRestore())
  const corpus = openCorpus(root)
  expect(listFiles(corpus, 'datasets').map((file) => text(corpus, file))).toEqual(['a'])
  expect(native).toHaveBeenCalled()
})
