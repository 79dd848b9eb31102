import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { etalon, signature } from '../support/command.ts'
import { green, makeCorpus, scratch, shared } from '../support/corpus.ts'
import { launch } from './harness.ts'

test('a report saved from an archive gives its digest and the result of its replay', async () => {
  const corpus = makeCorpus({ ...shared, 'scenarios/g.yaml': green() })
  const [archive, report] = ['evidence.zip', 'report.html'].map((name) => join(scratch(), name))
  etalon(['approve', 'g', '-C', corpus.root, ...signature])
  const [digest] = /[0-9a-f]{64}/.exec(etalon(['export', archive, '-C', corpus.root]).stdout)!
  const desktop = await launch()
  await desktop.answerDialogs(archive)
  await desktop.button(/Open an evidence archive/).click()
  await desktop.sees('The archive is intact')
  await desktop.answerDialogs(report)
  await desktop.button('Report').click()
  await desktop.page.getByRole('menuitem', { name: /HTML/ }).click()
  await desktop.sees('Written: report.html')
  expect(readFileSync(report, 'utf8')).toMatch(new RegExp(`${digest}.*The same statuses and figures \\(1 scenario`, 's'))
})
