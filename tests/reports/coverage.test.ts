import { expect, it } from 'vitest'
import { coverageOf } from '../../src/model/results/coverage.ts'
import { etalon } from '../support/command.ts'
import { green, kill, makeCorpus } from '../support/corpus.ts'
import { passingCorpus } from '../evidence/archives.ts'

const requirement = (id, more = {}) => ({ id, text: id, reference: ['IAS 19 §67'], ...more })
const untestable = { reason: 'Judgement', impact: 'major' }

function witness(standing, rank = 0) {
  const status = ['failed', 'error', null].includes(standing) ? standing : 'passed'
  return {
    id: `s${rank}`,
    type: 'green',
    reference: ['IAS 19 § 67'],
    covers: ['R'],
    status,
    proof: status === 'passed' ? standing : null,
  }
}

it.each([
  [['frozen', 'proven', 'refused'], 'proven', true],
  [['frozen', 'reperformed'], 'reperformed', true],
  [['frozen', 'refused'], 'refused', true],
  [['frozen'], 'frozen', true],
  [['proven', 'failed'], 'failing', false],
  [['proven', null, 'error'], 'failing', false],
  [['proven', null], 'pending', false],
  [[], 'uncovered', false],
])('marks a requirement with scenarios %j as %s', (standings, state, complete) => {
  expect(coverageOf([requirement('R')], standings.map(witness))).toMatchObject({
    requirements: [{ state }],
    references: [{ state }],
    complete,
  })
})

it('keeps a declared limit in sight, unless a scenario fails', () => {
  const stateWith = (standing) => coverageOf([requirement('R', { untestable })], [witness(standing)]).requirements[0].state
  expect([stateWith('proven'), stateWith('failed')]).toEqual(['untestable', 'failing'])
})

it('exits 1 on a gap, an unknown id, an unreadable list or an empty corpus', async () => {
  const corpus = await passingCorpus({
    'scenarios/g.yaml': green({ covers: ['frozen'] }),
    'scenarios/k.yaml': { ...kill, covers: ['constructor'] },
  })
  const covering = (...requirements) => {
    corpus.write('requirements.yaml', requirements)
    const { status, json } = etalon(['coverage', '--json', '-C', corpus.root])
    return { status, ...json() }
  }
  const both = [requirement('frozen'), requirement('constructor')]
  const states = [{ state: 'frozen' }, { state: 'proven' }, { state: 'untestable' }]
  expect(covering(...both, requirement('limit', { untestable }))).toMatchObject({ status: 0, requirements: states })
  expect(covering(...both, requirement('gap'))).toMatchObject({ status: 1, counts: { uncovered: 1 } })
  expect(covering(both[0])).toMatchObject({ status: 1, unknown: [{ id: 'constructor', scenarios: ['k'] }] })
  expect(covering({ id: 'frozen' })).toMatchObject({
    status: 1,
    unknown: [],
    failures: expect.arrayContaining([expect.anything()]),
  })
  expect(etalon(['coverage', '-C', makeCorpus().root])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('proves nothing'),
  })
})
