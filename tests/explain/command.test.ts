import { readFileSync } from 'node:fs'
import { strFromU8, unzipSync } from 'fflate'
import { expect, it } from 'vitest'
import { etalon, signature } from '../support/command.ts'
import { basis, green, makeCorpus } from '../support/corpus.ts'
import { corpusWithGap, files } from './gaps.ts'

const theirs = { basis: { ...basis, discount: '5.5%', age_rounding: 'nearest' } }
const run = ({ root }, ...args) => etalon([...args, '-C', root])
const textOf = (file) =>
  strFromU8(unzipSync(readFileSync(file))['word/document.xml'])
    .replace(/<[^>]+>/g, ' ')
    .replace(/ +/g, ' ')

it('gives a bridge that closes, whatever the scenario’s time-out', async () => {
  const corpus = await corpusWithGap({ theirs, times: { E7: 1.3 }, manifest: { timeout: 0.001 } })
  const { status, json } = run(corpus, 'explain', 'g', '--json', '--materiality', '1%')
  const found = json()
  expect([status, found.verdict, found.outliers]).toEqual([0, 'explained', ['E7']])
  expect(found.steps).toMatchObject([
    { key: 'basis.discount', to: 0.055, kind: 'assumption', message: 'Discount rate: 5.5%' },
    { key: 'basis.age_rounding', to: 'nearest', kind: 'method', message: 'Age rounding: nearest year' },
  ])
  const [outlier] = found.outlier_details
  const moves = found.steps[0].effect + found.steps[1].effect + outlier.theirs - outlier.ours + found.unexplained.net
  expect(found.ours + moves).toBeCloseTo(found.theirs, 4)
  expect(outlier.message).toBe('Salary 30% higher')
  expect(found.materiality.amount).toBeCloseTo(found.theirs / 100, 4)
  expect(found.materiality.left).toBeCloseTo(outlier.theirs - outlier.ours + found.unexplained.gross, 4)
})

it('fails on noise, and says where it lies', async () => {
  const times = Object.fromEntries(Array.from({ length: 60 }, (_, n) => [`E${n}`, 1 + 0.08 * Math.sin(n * n)]))
  const { status, stdout } = run(await corpusWithGap({ times }), 'explain', 'g')
  expect(status).toBe(1)
  expect(stdout).toMatch(/Gap unexplained[^]*Left, by age\n +2\d–2\d[^]*Left, by service/)
})

it.each([
  [
    'en',
    [
      'Reconciliation memo',
      'Age rounding: nearest year',
      'Ours: 6%.',
      'Salary 12 times ours',
      'Only in the other calculation: 1',
      'materiality of 5,000',
      'Reviewed by',
    ],
  ],
  ['fr', ['Note de rapprochement', 'Taux d’actualisation\u00a0: 5,5\u00a0%', 'Salaire multiplié par 12', 'Revu par']],
])('writes the memo in %s, without what the files say of people', async (language, phrases) => {
  const corpus = await corpusWithGap({ theirs, times: { E7: 12 } })
  corpus.write('datasets/theirs.csv', `${corpus.read('datasets/theirs.csv')}Awa Kouassi,1000.00,10.00\n`)
  const memo = corpus.path('memo.docx')
  expect(run(corpus, 'explain', 'g', '--memo', memo, '--materiality', '5000', '--lang', language).status).toBe(0)
  for (const phrase of phrases) expect(textOf(memo)).toContain(phrase)
  for (const secret of ['Kouassi', corpus.root]) expect(textOf(memo)).not.toContain(secret)
})

it('adopts the steps', async () => {
  const corpus = await corpusWithGap({ theirs })
  expect(run(corpus, 'run').stdout).toContain('etalon explain g')
  expect(run(corpus, 'explain', 'g', '--adopt').stdout).toContain('Case added: g/explained')
  expect(run(corpus, 'run', 'g/explained').status).toBe(0)
  expect(run(corpus, 'explain', 'g/explained', '--adopt')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('nothing to adopt'),
  })
})

it('refuses a scenario with no comparison, and a materiality that could be read two ways', () => {
  const corpus = makeCorpus({ ...files, 'scenarios/g.yaml': green() })
  expect(run(corpus, 'explain', 'g')).toMatchObject({ status: 1, stderr: expect.stringContaining('with no file') })
  expect(run(corpus, 'explain', 'g', '--materiality', '50,000')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Materiality'),
  })
})

it('gives the effect of each cause in a diff', () => {
  const corpus = makeCorpus({ ...files, 'scenarios/g.yaml': green() })
  run(corpus, 'approve', 'g', ...signature)
  corpus.write('bases/2025.yaml', { ...basis, discount: '5%', charges: '10%' })
  expect(run(corpus, 'diff', 'g').stdout).toMatch(
    /The effect of each cause\n.*\n +Approved .*\n +Discount rate +\+.*\n +Employer’s charges +\+/,
  )
  const { before, after, steps } = run(corpus, 'diff', 'g', '--json').json().effects
  expect(steps.map(({ assumptions }) => assumptions)).toEqual([[['basis', 'discount']], [['basis', 'charges']]])
  expect(steps[1].effects.dbo).toBeCloseTo(after.dbo / 11, 4)
  expect(before.dbo + steps[0].effects.dbo + steps[1].effects.dbo).toBeCloseTo(after.dbo, 4)
})
