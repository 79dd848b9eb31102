import Sqlite from 'better-sqlite3'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { changesBetween } from '../../src/service/history/compare.ts'
import { HistoryDatabase } from '../../src/service/history/database.ts'
import { History } from '../../src/service/history/history.ts'
import { withoutEmployees } from '../../src/service/history/record.ts'
import { proofOf } from '../../src/model/results/outcome.ts'
import { census, scratch } from '../support/corpus.ts'
import { approved, corpusWith, outcomeOf } from '../support/in-process.ts'

const newFile = () => join(scratch(), 'history.sqlite')

function open(file: string, { owner = 'launch/1', ended = [], corpus = 'corpus' } = {}) {
  const notices: string[] = []
  const history = new History(new HistoryDatabase(file, ({ en }) => notices.push(en)), corpus, { owner, ended })
  onTestFinished(() => history.close())
  return Object.assign(history, { notices })
}

const begin = (history: History, id: string) => history.begin({ id, scope: 'all', startedAt: `2026-01-0${id}`, planned: 1 })
const statuses = (history: History) => history.campaigns().map(({ status }) => status)
const outcome = (id: string, status: string, dbo?: number) => ({
  id,
  type: 'green',
  pipeline: 'dbo',
  status,
  failures: [],
  anomalies: [],
  notes: [],
  figures: dbo ? { totals: { dbo } } : null,
})

test('a running campaign is interrupted only once its process is known to be gone', () => {
  const file = newFile()
  begin(open(file), '1')
  const second = open(file, { owner: 'launch/2' })
  begin(second, '2')
  expect(statuses(second)).toEqual(['running', 'running'])
  expect(statuses(open(file, { owner: 'launch/3', ended: ['launch/1'] }))).toEqual(['running', 'interrupted'])
  expect(statuses(open(file, { owner: 'next/1' }))).toEqual(['interrupted', 'interrupted'])
})

test('a campaign that has ended keeps its status and its results', () => {
  const history = open(newFile())
  begin(history, '1')
  history.add('1', [outcome('a', 'failed')])
  history.finish('1', 'cancelled', '2026-01-02')
  history.add('1', [outcome('b', 'passed')])
  history.finish('1', 'passed', '2026-01-03')
  expect(history.campaigns()).toMatchObject([{ status: 'cancelled', counts: { passed: 0, failed: 1, error: 0 } }])
  expect(history.outcomes('1').map(({ id }) => id)).toEqual(['a'])
})

test('an exported campaign is never deleted, nor one of another corpus', () => {
  const file = newFile()
  const history = open(file)
  for (const id of ['1', '2']) {
    begin(history, id)
    history.add(id, [outcome('a', 'passed')])
    history.finish(id, 'passed', '2026-01-05')
  }
  history.markExported('1')
  expect(() => history.delete(['1', '2'])).toThrow(/exported/)
  open(file, { corpus: 'another' }).delete(['1', '2'])
  expect(history.campaigns()).toHaveLength(2)
  history.delete(['2'])
  expect(history.campaigns().map(({ id }) => id)).toEqual(['1'])
  const database = new Sqlite(file)
  expect(database.prepare('SELECT campaign FROM results').pluck().all()).toEqual(['1'])
  database.close()
})

test('damage deep in the file is set aside when it is met', () => {
  const file = newFile()
  const first = open(file)
  first.keepLatest(Array.from({ length: 2000 }, (_, rank) => outcome(`s${rank}`, 'passed')))
  first.close()
  const bytes = readFileSync(file)
  writeFileSync(file, bytes.fill(0xff, bytes.length / 2))
  const history = open(file)
  expect(history.latest()).toEqual([])
  expect(history.notices).toEqual([expect.stringContaining('set aside')])
  expect(readdirSync(dirname(file)).filter((name) => /damaged.*sqlite$/.test(name))).toHaveLength(1)
  begin(history, '1')
  expect(statuses(open(file))).toEqual(['running'])
})

test('the history of a newer version is left untouched', () => {
  const file = newFile()
  const newer = new Sqlite(file)
  newer.pragma('user_version = 99')
  newer.close()
  const bytes = readFileSync(file)
  const history = open(file)
  begin(history, '1')
  expect(history.notices).toEqual([expect.stringContaining('newer version')])
  expect(statuses(history)).toEqual(['running'])
  expect(readFileSync(file)).toEqual(bytes)
})

test('what is kept holds the verdict and the totals, and nobody’s data', async () => {
  const corpus = corpusWith({}, { 'datasets/2025.csv': `${census}OLD,CI,agent,M,1960-02-03,1990-01-01,777777\n` })
  await approved(corpus)
  corpus.replace('datasets/2025.csv', '777777', '888888')
  const full = await outcomeOf(corpus)
  const personal = /OLD|1960-02-03|777777|888888/
  expect(JSON.stringify(full)).toMatch(personal)
  const kept = withoutEmployees(full)
  expect(JSON.stringify(kept)).not.toMatch(personal)
  expect([kept.status, kept.failures, kept.figures.totals, proofOf(kept)]).toEqual([
    'failed',
    full.failures,
    full.figures.totals,
    null,
  ])
})

test('what an error quotes of a file, or of a local path, is not kept', async () => {
  const corpus = corpusWith({ title: 'C:\\Users\\SECRET\\a.xlsx' }, { 'datasets/2025.csv.yaml': 'SECRET: 1' })
  const shown = withoutEmployees(await outcomeOf(corpus))
  expect(shown.failures[0].text.en).toContain('SECRET')
  const history = open(newFile())
  begin(history, '1')
  history.add('1', [shown])
  history.keepLatest([shown])
  const kept = [...history.outcomes('1'), ...history.latest()]
  expect(kept).toMatchObject([{ status: 'error' }, { status: 'error' }])
  expect(JSON.stringify(kept)).not.toContain('SECRET')
})

test('two campaigns differ by status, by amount, or by what they ran', () => {
  const earlier = [
    outcome('gone', 'passed'),
    outcome('same', 'passed', 100),
    outcome('moved', 'passed', 100),
    outcome('broke', 'passed'),
  ]
  const later = [
    outcome('same', 'passed', 100 + 1e-12),
    outcome('moved', 'passed', 100.01),
    outcome('broke', 'error'),
    outcome('new', 'failed'),
  ]
  expect(changesBetween(earlier, later).map(({ id }) => id)).toEqual(['moved', 'broke', 'gone', 'new'])
})
