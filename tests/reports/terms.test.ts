import { expect, it } from 'vitest'
import { openCorpus } from '../../src/corpus/corpus.ts'
import { dossierOf } from '../../src/reports/dossier.ts'
import { htmlReport } from '../../src/reports/html/report.ts'
import { basis, inputs } from '../support/corpus.ts'
import { corpusWith, outcomeOf } from '../support/in-process.ts'

async function reportOf(more = {}) {
  const stated = { ...basis, raises: 'end', categories: { cadre: { turnover: '1%', raises: 'continuous' } } }
  const corpus = corpusWith({ inputs: { ...inputs, basis: stated, sensitivities: { discount: '1%' } } })
  const outcome = await outcomeOf(corpus)
  const campaign = {
    id: 'c',
    startedAt: '2026-01-15T09:00:00Z',
    verdict: 'passed',
    counts: { passed: 3, failed: 0, error: 0 },
    outcomes: [outcome, { ...outcome, id: 'again' }, { ...outcome, id: 'stored-without-terms', terms: undefined }],
  }
  return htmlReport({ ...dossierOf(openCorpus(corpus.root), campaign), ...more }, 'en').replace(/<[^>]+>/g, '|')
}

it('gives a valuation’s date, assumptions, plan, categories and sensitivities in words, each set of terms once', async () => {
  const report = await reportOf()
  for (const words of [
    /Valuation date: 2025-12-31/,
    /Discount rate\|+6%/,
    /Conventions\|+Timing of raises: at the end of each year/,
    /cadre › Turnover\|+1%/,
    /cadre › Conventions\|+Timing of raises: continuous/,
    /Benefit on retirement\|+1st to 5th year: 0.3 month a year/,
    /Category\|+Headcount.*\|agent\|/,
    /Discount \+1 point/,
    /Assumptions: \|+as for g\./,
  ]) {
    expect(report).toMatch(words)
  }
  expect(report.match(/Benefit on retirement/g)).toHaveLength(1)
})

it('gives the digest of the archive that it is saved from, and what its replay found', async () => {
  const replay = { scenarios: 3, employees: 9, originals: 0, refused: 0, mended: [], discrepancies: { count: 2, first: [] } }
  const report = await reportOf({ archive: { digest: 'ab12', replay } })
  expect(report).toMatch(/Archive’s digest\|+ab12.*The replay differs from the archive \(2 differences\)/s)
})
