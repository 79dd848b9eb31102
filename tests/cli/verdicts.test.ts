import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import ExcelJS from 'devextreme-exceljs-fork'
import { expect, it } from 'vitest'
import { edited, exported, passingCorpus, rehashed, zipped } from '../evidence/archives.ts'
import { etalon, signature } from '../support/command.ts'
import { census, green, kill, makeCorpus, oracle, scratch, shared } from '../support/corpus.ts'

const on =
  ({ root }) =>
  (...args) =>
    etalon([...args, '-C', root])

it('fails a whole campaign, and its archive, on a golden with no scenario until it is retired', () => {
  const corpus = makeCorpus({ ...shared, 'scenarios/g.yaml': green({ tags: 'kept' }), 'scenarios/h.yaml': green({ id: 'h' }) })
  const call = on(corpus)
  const [archive, report] = ['evidence.zip', 'report.html'].map((name) => join(scratch(), name))
  call('approve', 'g', 'h', ...signature)
  rmSync(corpus.path('scenarios/h.yaml'))
  expect(call('run')).toMatchObject({ status: 1, stdout: expect.stringContaining('etalon retire golden/h.json --by') })
  expect(call('run', '--tag', 'kept').status).toBe(0)
  expect(call('export', archive).status).toBe(1)
  expect(etalon(['verify', archive, '--replay'])).toMatchObject({ status: 0, stdout: expect.stringContaining('Campaign failed') })

  expect(call('retire', 'g', ...signature).status).toBe(1)
  expect(call('retire', 'golden/h.json', '--by', 'Etalon project', '--reason', 'Subsidiary sold').status).toBe(0)
  expect(call('run', '--html', report).status).toBe(0)
  expect(readFileSync(report, 'utf8')).toContain('Subsidiary sold')
})

it('shows warnings in check, approve and run', () => {
  const call = on(makeCorpus({ ...shared, 'datasets/2025.csv': census.replace('1976', '1960'), 'scenarios/g.yaml': green() }))
  for (const args of [['approve', 'g', ...signature], ['check'], ['run']])
    expect(call(...args)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Warnings\n.*\(past_retirement_age\) · g\n.*0012/),
    })
})

it('says how many kills cite a standard, and of what origin', () => {
  const call = on(makeCorpus({ 'oracles/K.yaml': oracle, 'scenarios/k.yaml': { ...kill, reference: 'IAS 19' } }))
  call('seal', 'K', ...signature)
  const { stdout } = call('coverage')
  expect(stdout).toMatch(/IAS 19 +Tested by 1 kill \(model-derived: 1\)/)
  expect(stdout).not.toContain('Proven')
})

it('says on replay what an archive accepted and this version refuses', async () => {
  const { files } = exported(await passingCorpus())
  const wide = edited(files, 'data/corpus/scenarios/g.yaml', 'abs: 0.01', 'abs: 1000000000')
  const archive = zipped(rehashed(edited(wide, 'data/corpus/oracles/K.yaml', /source: .*/, 'source: TODO')))
  expect(etalon(['verify', archive]).status).toBe(0)
  const { status, stdout } = etalon(['verify', archive, '--replay'])
  expect(status).toBe(1)
  expect(stdout).toContain('This version of Etalon refuses some of what the archive accepted (2 refusals).')
  expect(stdout).toMatch(/g › Accepted in the archive, refused by this version: .*tolerance/)
  expect(stdout).toMatch(/k › Accepted in the archive, refused by this version: .*source/)
})

it('gives a sample’s size in JSON, and everyone of a comparison in the workbook', async () => {
  const people = ['A', 'B'].map((id) => ({ ...oracle.inputs.census[0], id }))
  const compare = { file: 'datasets/theirs.csv', key: 'id', columns: { dbo: 'dbo' }, abs: 1, sample: true }
  const corpus = makeCorpus({
    'datasets/theirs.csv': 'id,dbo\nA,5000\n',
    'scenarios/g.yaml': green({ inputs: { ...oracle.inputs, census: people }, expect: { compare } }),
  })
  expect(on(corpus)('run', '--json').json().scenarios).toMatchObject([
    { proof: 'reperformed', sample: { employees: 1, of: 2, share: 0.5 } },
  ])

  corpus.write('datasets/theirs.csv', 'id,dbo\nA,5011\nZ,70\n')
  const file = join(scratch(), 'result.xlsx')
  on(corpus)('show', 'g', '--xlsx', file)
  const sheet = (await new ExcelJS.Workbook().xlsx.readFile(file)).getWorksheet('Reconciliation')
  // The id, the state, our figure, theirs, and the excess.
  expect([2, 3, 4].map((row) => [1, 2, 7, 8, 10].map((column) => sheet.getCell(row, column).value))).toEqual([
    ['A', 'Past tolerance', 5000, 5011, 10],
    ['B', 'Missing from the other calculation', 5000, null, null],
    ['Z', 'Only in the other calculation', null, 70, null],
  ])
})
