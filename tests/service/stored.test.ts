import { copyFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { HistoryDatabase } from '../../src/service/history/database.ts'
import { History } from '../../src/service/history/history.ts'
import { proofOf } from '../../src/model/results/outcome.ts'
import { scratch } from '../support/corpus.ts'

test.each(readdirSync('tests/fixtures').filter((name) => name.startsWith('stored-')))(
  'the history of %s opens whole',
  (release) => {
    const file = join(scratch(), 'history.sqlite')
    copyFileSync(join('tests/fixtures', release, 'history.sqlite'), file)
    const notices = []
    const history = new History(new HistoryDatabase(file, (notice) => notices.push(notice)), 'corpus', {
      owner: 'later/1',
      ended: [],
    })
    onTestFinished(() => history.close())

    expect(history.campaigns()).toMatchObject([{ id: 'first', status: 'passed', exported: true, counts: { passed: 4 } }])
    expect(history.outcomes('first').map(proofOf)).toEqual(['frozen', 'frozen', 'refused', 'proven'])
    expect(history.latest().find(({ id }) => id === 'half-career').figures.totals.dbo).toBe(5000)
    expect(notices).toEqual([])
  },
)
