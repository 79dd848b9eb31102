import { expect, it } from 'vitest'
import { etalon } from '../support/command.ts'
import { green, makeCorpus, oracle } from '../support/corpus.ts'

it('gives every gap of a comparison as theirs less ours, in totals as for each employee', () => {
  // The oracle's one employee is worth 5,000.
  const compare = { file: 'datasets/theirs.csv', key: 'id', columns: { dbo: 'dbo' }, abs: 1 }
  const corpus = makeCorpus({
    'datasets/theirs.csv': 'id,dbo\nA,5300\nZ,40\n',
    'scenarios/g.yaml': green({ inputs: oracle.inputs, expect: { compare } }),
  })
  expect(etalon(['run', '--html', 'r.html'], { cwd: corpus.root }).status).toBe(1)
  const report = corpus.read('r.html').replace(/(<[^>]+>)+/g, '|')
  expect(report.match(/\|5,000[.\d]*\|5,340[.\d]*\|[^|]+/g)).toEqual(Array(2).fill(expect.stringMatching(/\|\+340/)))
  expect(report.match(/\|5,000[.\d]*\|5,300[.\d]*\|[^|]+/g)).toEqual(Array(2).fill(expect.stringMatching(/\|\+300/)))
})
