import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import ExcelJS from 'devextreme-exceljs-fork'
import { strFromU8, unzipSync, zipSync } from 'fflate'
import { expect, it } from 'vitest'
import { openCorpus } from '../../src/corpus/corpus.ts'
import { Reader } from '../../src/corpus/read/reader.ts'
import { listScenarios } from '../../src/corpus/read/scenarios.ts'
import { repliesIn } from '../../src/runner/examine/answers/replies.ts'
import { killsAmong } from '../../src/runner/examine/workbook.ts'
import { lacks } from '../reports/external/programs.ts'
import { etalon } from '../support/command.ts'
import { kill, makeCorpus, oracle } from '../support/corpus.ts'
import { sealed } from '../support/in-process.ts'
import { DBO, examCorpus, examined, fillIn, SERVICE_COST } from './support.ts'

/** Question 1 is `d`, and question 2 is `k`. */
async function sitting(files = {}, language = 'en') {
  const corpus = await examCorpus(files)
  const call = (...args) => etalon([...args, '--lang', language], { cwd: corpus.root })
  expect(call('exam', 'exam.xlsx')).toMatchObject({ status: 0, stderr: '' })
  const marked = async (answers, change) => {
    await fillIn(corpus.path('exam.xlsx'), corpus.path('mine.xlsx'), answers, change)
    return examined(corpus, ['--answers', 'mine.xlsx'])
  }
  return { corpus, call, marked }
}

const right = { 'Q1.1': DBO, 'Q1.2': SERVICE_COST, 'Q2.1': 5000 }

const textOf = (file) =>
  Object.values(unzipSync(readFileSync(file)))
    .map((part) => strFromU8(part))
    .join('')

it.each(['en', 'fr'])('gives the data and the method, and no answer, in %s', async (language) => {
  const scale = Object.fromEntries(Array.from({ length: 20 }, (_, rank) => [40 + rank, `${rank}.0625%`]))
  const basis = { ...oracle.inputs.basis, mortality: 'cima-h', turnover: { by_age: scale } }
  const plan = { benefits: { retirement: { bands: { 0: '1/3' }, attribution: 'prorata' } } }
  const { corpus } = await sitting({ 'oracles/K.yaml': { ...oracle, inputs: { ...oracle.inputs, basis, plan } } }, language)
  const text = textOf(corpus.path('exam.xlsx'))
  expect(text).not.toMatch(/Secret|3787[.,]8|397[.,]7|>5000<|undefined|\[object/)
  for (const given of ['>1234<', `>${1 / 3}<`, '>0.100625<', 'u / S', language === 'fr' ? 'Mois civils' : 'Calendar months'])
    expect(text).toContain(given)
  const { worksheets } = await new ExcelJS.Workbook().xlsx.readFile(corpus.path('exam.xlsx'))
  expect(worksheets.map(({ name }) => name.slice(0, 7)).slice(2)).toEqual(['Q1', 'Q2', 'Mortali'])
  expect(worksheets[4].rowCount).toBeGreaterThan(100)
})

it('marks right, wrong and blank answers, under the workbook’s name', async () => {
  const { corpus, marked } = await sitting()
  const passed = await marked(right)
  expect([passed.status, passed.verdicts]).toEqual([0, { d: 'passed', k: 'passed' }])
  expect(passed.campaign).toMatchObject({
    examinee: { kind: 'workbook', name: 'mine.xlsx' },
    scenarios: [{ question: 1 }, { question: 2 }],
  })
  expect((await marked({ 'Q1.1': DBO, 'Q2.1': 5050 })).verdicts).toEqual({
    d: 'failed figure_missing',
    k: 'failed assertion_failed',
  })
  expect((await marked({ 'Q2.1': 5000 })).campaign).toMatchObject({ partial: true, counts: { passed: 1, 'not attempted': 1 } })
  expect(examined(corpus, ['--answers', 'exam.xlsx'])).toMatchObject({ status: 1, campaign: { counts: { passed: 0 } } })
})

it('never takes a blank cell for 0', async () => {
  const assertions = [...oracle.assertions, { path: 'totals.interest_cost', op: 'close_to', value: 0, abs: 0.01 }]
  const { marked } = await sitting({ 'oracles/K.yaml': { ...oracle, assertions } })
  expect((await marked({ 'Q2.1': 5000, 'Q2.2': 0 })).verdicts.k).toBe('passed')
  expect((await marked({ 'Q2.1': 5000, 'Q2.2': ' ' })).verdicts.k).toBe('failed figure_missing')
  expect((await marked({ 'Q2.1': 5000, 'Q2.2': '-' })).verdicts.k).toBe('error answer_unreadable')
})

it('never works a blank count out from the cells beside it', async () => {
  const flows = [
    { path: 'cash_flows.length', op: 'equals', value: 1 },
    { path: 'cash_flows.0', op: 'close_to', value: 0, abs: 0.01 },
  ]
  const { marked } = await sitting({ 'oracles/K.yaml': { ...oracle, assertions: [...oracle.assertions, ...flows] } })
  expect((await marked({ 'Q2.1': 5000, 'Q2.2': 1, 'Q2.3': 0 })).verdicts.k).toBe('passed')
  expect((await marked({ 'Q2.1': 5000, 'Q2.3': 0 })).verdicts.k).toBe('failed figure_missing')
})

it('names the data that were changed on the sheet of a question that fails', async () => {
  const { call, marked } = await sitting()
  const overwrite = (book) =>
    book.getWorksheet('Q1').eachRow((row) => {
      if (row.getCell(1).text === 'A') row.getCell(2).value = new Date('1976-12-31')
      if (row.getCell(1).text === 'Discount rate') row.getCell(2).value = 0.04
    })
  expect((await marked(right, overwrite)).verdicts.d).toBe('passed')
  const { verdicts, messages } = await marked({ ...right, 'Q1.1': 4000 }, overwrite)
  expect(verdicts.d).toBe('failed data_altered assertion_failed')
  expect(messages.d).toContain('changed in the workbook (Birth date, Discount rate)')
  call('export', 'e.zip', '--answers', 'mine.xlsx')
  expect(call('verify', 'e.zip', '--replay', '--json').json().replay.discrepancies.count).toBe(0)
})

it('reads figures typed as text, and names the cell that it cannot read', async () => {
  const { marked } = await sitting()
  const typed = { 'Q1.1': '3\u202f787,84 €', 'Q1.2': '397,723', 'Q2.1': '5 000' }
  expect((await marked(typed)).verdicts).toEqual({ d: 'passed', k: 'passed' })
  for (const cell of ['5,000', 'five thousand', { error: '#DIV/0!' }, { formula: '2500*2' }, true]) {
    const { verdicts, messages } = await marked({ 'Q2.1': cell })
    expect([verdicts.k, messages.k]).toEqual(['error answer_unreadable', expect.stringMatching(/^Q2!B5: /)])
  }
})

it('finds answers after rows, columns and sheets are added, and refuses two that differ', async () => {
  const { marked } = await sitting()
  const moved = await marked(right, (book) => {
    book.addWorksheet('Working').addRow(['Your answer', 1, 2])
    const sheet = book.getWorksheet('Q1')
    sheet.name = 'First'
    sheet.spliceRows(6, 0, ['A note', 12], [])
    sheet.spliceColumns(3, 0, [1, 2, 3, 4, 5, 6, 7, 8])
  })
  expect(moved.verdicts).toEqual({ d: 'passed', k: 'passed' })
  const copied = (value) => (book) => {
    book.addWorksheet('Copy').addRow(['', value, '', book.getWorksheet('Q2').getCell('D5').value])
  }
  expect((await marked(right, copied(5000))).verdicts.k).toBe('passed')
  expect((await marked(right, copied(5050))).verdicts.k).toBe('error answer_unreadable')
})

it('notices an oracle that has changed since, and a kill that is new', async () => {
  const { corpus, marked } = await sitting()
  corpus.replace('oracles/K.yaml', 'id: A', 'id: B')
  expect((await marked(right)).verdicts.k).toBe('failed seal_broken')
  await sealed(corpus)
  corpus.write('scenarios/a.yaml', { ...kill, id: 'a' })
  expect((await marked(right)).verdicts).toEqual({ a: 'not attempted not_attempted', d: 'passed', k: 'error question_changed' })
})

it('suggests what would give a wrong answer', async () => {
  const { call, marked } = await sitting()
  const { campaign } = await marked({ ...right, 'Q1.2': SERVICE_COST / 1.05 })
  expect(campaign.scenarios[0].suggestions).toMatchObject([[{ key: 'basis.service_cost_at', to: 'start' }]])
  expect(call('run', '--answers', 'mine.xlsx').stdout).toMatch(/Suggestion: .*\n.*service cost/)
})

it('leaves out an oracle that is not sealed, spares a filled-in exam, and refuses other files', async () => {
  const { corpus, call, marked } = await sitting()
  await marked(right)
  expect(call('exam', 'mine.xlsx')).toMatchObject({ status: 1, stderr: expect.stringContaining('already holds answers') })
  expect(call('run', '--answers', 'datasets/2025.csv').stderr).toContain('holds no exam question')
  writeFileSync(corpus.path('mine.ods'), zipSync({ 'content.xml': new Uint8Array(1) }))
  expect(call('run', '--answers', 'mine.ods').stderr).toContain('is not an .xlsx workbook')
  expect(call('run', '--answers', 'lost.xlsx').stderr).toContain('no such file')
  const other = makeCorpus({ 'scenarios/z.yaml': { ...kill, id: 'z' }, 'oracles/K.yaml': oracle })
  expect(call('run', '--answers', 'mine.xlsx', '-C', other.root).stderr).toContain('none of its questions')
  corpus.replace('oracles/K.yaml', 'value: 5000', 'value: 1')
  expect(call('exam', 'exam.xlsx')).toMatchObject({ status: 1, stdout: expect.stringMatching(/1 question[^]*k: The seal/) })
})

it('archives the answers, and replays them without the workbook', async () => {
  const { call, marked } = await sitting()
  await marked({ 'Q2.1': 5000 })
  expect(call('export', 'e.zip', '--answers', 'mine.xlsx').status).toBe(0)
  expect(call('verify', 'e.zip', '--replay', '--json').json()).toMatchObject({
    summary: { examinee: { name: 'mine.xlsx' }, counts: { passed: 1, 'not attempted': 1 } },
    replay: { discrepancies: { count: 0 } },
  })
})

it('writes every shipped kill with all its data, and reads the events of a career in words', async () => {
  const { path } = makeCorpus()
  expect(etalon(['exam', path('all.xlsx'), '-C', 'validation', '--lang', 'fr']).status).toBe(0)
  expect(textOf(path('all.xlsx'))).not.toMatch(/undefined|\[object|NaN|>[^<]*\b[a-z]+_[a-z]+\b[^<]*</)
  const shipped = openCorpus('validation')
  const kills = killsAmong(listScenarios(shipped))
  await fillIn(path('all.xlsx'), path('begun.xlsx'), Object.fromEntries(kills.map((_, rank) => [`Q${rank + 1}.1`, 1])))
  const replies = [...(await repliesIn(path('begun.xlsx'), kills, new Reader(shipped)))]
  expect(replies.filter(([, { cells, altered }]) => cells?.length > 0 && !altered).length).toBe(kills.length)
  expect(etalon(['exam', path('one.xlsx'), 'K-TRAJECTOIRES', '-C', 'validation']).status).toBe(0)
  const events = ['Sortie', 'transfer', 'Réembauche', 'Hire', 'ml', new Date('2025-07-01')]
  await fillIn(path('one.xlsx'), path('mine.xlsx'), Object.fromEntries(events.map((cell, rank) => [`Q1.${26 + rank}`, cell])))
  const { messages } = examined({ root: 'validation' }, ['K-TRAJECTOIRES', '--answers', path('mine.xlsx')])
  expect(messages['K-TRAJECTOIRES']).toContain('lacks')
  expect(messages['K-TRAJECTOIRES']).not.toMatch(/events\.0|should be/)
})

it('does not call the multiples of a fixed sum months of salary', () => {
  const { path } = makeCorpus()
  expect(etalon(['exam', path('fixed.xlsx'), 'K-FORFAIT', '-C', 'validation']).status).toBe(0)
  expect(textOf(path('fixed.xlsx'))).toMatch(/>times the fixed sum/)
  expect(textOf(path('fixed.xlsx'))).not.toMatch(/>months of salary/)
})

it.skipIf(lacks('soffice'))('marks an exam whose formulas LibreOffice worked out from its own cells', async () => {
  const { corpus } = await sitting({}, 'fr')
  const book = await new ExcelJS.Workbook().xlsx.readFile(corpus.path('exam.xlsx'))
  const rowOf = (label) =>
    book
      .getWorksheet('Q1')
      .getColumn(1)
      .values.findIndex((text) => text?.trim() === label)
  const [salary, months, rate] = [`D${rowOf('A')}`, `B${rowOf('Chaque année')}`, `B${rowOf('Taux d’actualisation')}`]
  await fillIn(corpus.path('exam.xlsx'), corpus.path('copie.xlsx'), {
    'Q1.1': { formula: `10*${months}*${salary}/(1+${rate})^10` },
    'Q1.2': { formula: `B5/10*(1+${rate})` },
    'Q2.1': '5 050,00',
  })
  const profile = `-env:UserInstallation=${pathToFileURL(corpus.path('profile'))}`
  spawnSync('soffice', [profile, '--headless', '--convert-to', 'xlsx', '--outdir', 'saved', 'copie.xlsx'], { cwd: corpus.root })
  expect(examined(corpus, ['--answers', 'saved/copie.xlsx']).verdicts).toEqual({ d: 'passed', k: 'failed assertion_failed' })
})
