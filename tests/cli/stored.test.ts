import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { etalon, signature } from '../support/command.ts'
import { makeCorpus } from '../support/corpus.ts'

/** What each release wrote. These files are never made again: every later version must open them as they are. */
const releases = readdirSync('tests/fixtures').filter((name) => name.startsWith('stored-'))

const scenarios = { 'stored-0.1.0': 12, 'stored-0.2.0': 17 }

describe.each(releases)('%s', (release) => {
  const stored = (file) => join('tests/fixtures', release, file)

  it('is a corpus whose seals and goldens hold', () => {
    expect(etalon(['check', '-C', stored('corpus')]).status).toBe(0)
    expect(etalon(['run', '-C', stored('corpus'), '--json']).json().counts).toEqual({
      passed: scenarios[release],
      failed: 0,
      error: 0,
    })
  })

  it('has goldens that explain a move, and keep their approvals through the next', () => {
    const corpus = makeCorpus()
    cpSync(stored('corpus'), corpus.root, { recursive: true })
    corpus.replace('bases/2025.yaml', 'discount: 6%', 'discount: 5%')
    const call = (...args) => etalon([...args, 'group-2025/central', '-C', corpus.root])
    expect(call('diff', '--json').json().causes).toEqual([
      { kind: 'assumption', path: ['basis', 'discount'], before: 0.06, after: 0.05 },
    ])
    expect(call('approve', ...signature).status).toBe(0)
    expect(call('diff').stdout).toMatch(/Provisional rate[^]*Final rate[^]*Test/)
    const kept = readdirSync(corpus.path('golden/superseded')).map((file) => corpus.read(`golden/superseded/${file}`))
    expect(kept).toContain(readFileSync(stored('corpus/golden/group-2025+central.json'), 'utf8'))
  })

  it('is an archive that verifies and replays', () => {
    const { status, json } = etalon([
      'verify',
      stored('evidence.zip'),
      '--replay',
      '--public-key',
      stored('signer.pem.pub'),
      '--json',
    ])
    expect(json()).toMatchObject({
      intact: true,
      signer: { state: 'trusted' },
      replay: { scenarios: scenarios[release], discrepancies: { count: 0 } },
    })
    expect(status).toBe(0)
  })
})

it('the examination that 0.2.0 stored is judged again from its answers', () => {
  const { status, json } = etalon(['verify', 'tests/fixtures/stored-0.2.0/examination.zip', '--replay', '--json'])
  expect(json()).toMatchObject({
    intact: true,
    summary: { examinee: { kind: 'program' }, counts: { failed: 0, error: 0 } },
    replay: { scenarios: 11, discrepancies: { count: 0 } },
  })
  expect(status).toBe(0)
})
