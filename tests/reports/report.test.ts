import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { openCorpus } from '../../src/corpus/corpus.ts'
import { dossierOf } from '../../src/reports/dossier.ts'
import { htmlReport } from '../../src/reports/html/report.ts'
import { etalon } from '../support/command.ts'
import { census, green, inputs, largeCensus, makeCorpus, scratch } from '../support/corpus.ts'
import { corpusWith, outcomeOf } from '../support/in-process.ts'
import { passingCorpus } from '../evidence/archives.ts'

function reported(root, ...args) {
  const [html, junit] = ['r.html', 'r.xml'].map((name) => join(scratch(), name))
  const { status } = etalon(['run', '-C', root, '--html', html, '--junit', junit, ...args])
  return { status, html: readFileSync(html, 'utf8'), junit: readFileSync(junit, 'utf8') }
}

describe('the report', () => {
  it('gives the examples’ proofs, figures, limits and signatures, with nothing to fetch or run', () => {
    const { status, html } = reported('validation', '--lang', 'fr')
    expect(status).toBe(0)
    const parts = [
      'Campagne réussie',
      'dérivé par un modèle',
      'Contre-calculé',
      'Seulement figé',
      'Exigences non testables',
      'Écart brut',
    ]
    const details = [
      '<svg',
      'Écart de bouclage',
      'IAS 19 §68',
      'Tolérance',
      'Approuvé',
      'Scellé',
      'ci-2025-taux-provisoire',
      'Total écarté',
      'Revu par',
    ]
    for (const text of [...parts, ...details]) expect(html).toContain(text)
    expect(html).not.toMatch(/<script|<link|<img|\ssrc=|href="[^#]|url\(|@import|undefined|NaN|Exactitude non démontrée/)
  })

  it('says when a campaign is partial, and when accuracy is not shown', async () => {
    const { html, junit } = reported((await passingCorpus()).root, 'g')
    for (const text of ['Partial campaign', 'Accuracy not shown']) expect(html).toContain(text)
    expect(html).not.toContain('No gap in coverage')
    expect(junit).toContain('name="partial" value="true"')
  })

  it('keeps users’ text as text', () => {
    const hostile = '</style></title><img src=x onerror=alert(1)>"&\u0001'
    const corpus = corpusWith(
      { title: hostile, reference: hostile, expect: { assertions: [{ path: [hostile], op: 'equals', value: hostile }] } },
      {
        'corpus.yaml': { format: 1, name: hostile },
        'datasets/2025.csv.yaml': { exclude: [{ employee: 'C', reason: hostile }] },
        'requirements.yaml': [{ id: 'R', text: hostile, reference: hostile, untestable: { reason: hostile, impact: 'minor' } }],
      },
    )
    const { html, junit } = reported(corpus.root)
    for (const text of [html, junit]) {
      expect(text).toContain('&lt;img src=x onerror=alert(1)&gt;&quot;&amp;')
      expect(text.includes('<img') || text.includes('\u0001')).toBe(false)
    }
    expect(html.match(/<\/style>/g)).toHaveLength(1)
  })

  it('stays short when every row is wrong, and for 10,000 scenarios', async () => {
    const wrong = corpusWith({}, { 'datasets/2025.csv': largeCensus(20_000).replace(/,\d+\n/g, ',0\n') })
    const { html } = reported(wrong.root)
    expect(html).toContain('and 19,997 more')
    expect(html.length).toBeLessThan(20_000)

    const corpus = await passingCorpus()
    const [passed, failed] = [await outcomeOf(corpus, 'g'), await outcomeOf(wrong)]
    const outcomes = Array.from({ length: 10_000 }, (_, rank) => ({ ...(rank === 9999 ? failed : passed), id: `s${rank}` }))
    const moment = '2026-01-15T10:00:00.000Z'
    const campaign = {
      id: 'c',
      startedAt: moment,
      finishedAt: moment,
      verdict: 'failed',
      partial: false,
      counts: { passed: 9999, failed: 1, error: 0 },
      outcomes,
    }
    const long = htmlReport(dossierOf(openCorpus(corpus.root), campaign), 'en')
    expect(long).toContain('s9999')
    expect(long.length).toBeLessThan(300_000)
  })

  it('never takes the place of a file of the corpus', async () => {
    const corpus = await passingCorpus()
    const target = corpus.path('datasets/2025.csv')
    for (const args of [
      ['run', '--html'],
      ['run', '--junit'],
      ['show', 'g', '--xlsx'],
    ]) {
      expect(etalon([...args, target, '-C', corpus.root])).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('part of the corpus'),
      })
    }
    expect(corpus.read('datasets/2025.csv')).toBe(census)
  })
})

it('tells failures from errors in JUnit XML, and fails an empty corpus', async () => {
  const corpus = await passingCorpus({
    'scenarios/new.yaml': green({ id: 'new' }),
    'scenarios/lost.yaml': green({ id: 'lost', inputs: { ...inputs, census: 'datasets/lost.csv' } }),
  })
  const { status, junit } = reported(corpus.root)
  expect(status).toBe(1)
  expect(junit).toContain('tests="4" failures="1" errors="1"')
  expect(junit).toMatch(/<testcase name="new"[^>]*><failure type="golden_missing"/)
  expect(junit).toMatch(/<testcase name="lost"[^>]*><error type="file_missing"/)
  expect(reported(makeCorpus().root).junit).toContain('tests="1" failures="0" errors="1"')
})
