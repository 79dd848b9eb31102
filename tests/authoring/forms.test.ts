import { resolve } from 'node:path'
import { describe, expect, it } from 'vitest'
import { listFiles } from '../../src/corpus/read/files.ts'
import { readYaml } from '../../src/corpus/read/yaml.ts'
import { kindOfFile } from '../../src/model/corpus/authored.ts'
import { flawsOf } from '../../src/renderer/forms/flaws.ts'
import { movementsFromRows } from '../../src/datasets/index.ts'
import { movementKindNames } from '../../src/messages/terms.ts'
import { movementKinds } from '../../src/model/datasets/dataset.ts'
import { pathsOf, writtenPath } from '../../src/renderer/forms/paths.ts'
import { carriedOver } from '../../src/renderer/forms/pipeline.ts'
import { toRaw } from '../../src/model/corpus/raw.ts'
import { valueAt } from '../../src/runner/judge/paths.ts'
import { basis, oracle, plan } from '../support/corpus.ts'
import { corpusWith, inspected } from '../support/in-process.ts'

describe('what forms offer', () => {
  it.each(['fr', 'en'])('offers kinds of movement that the reader knows, in %s', (language) => {
    const rows = movementKinds.map((kind) => ({ id: kind, date: '2025-06-30', kind: movementKindNames[kind][language] }))
    expect([...movementsFromRows(rows, 'test.yaml').movement]).toEqual(movementKinds.map((_, rank) => rank + 1))
  })

  it('writes a path as a list where a name holds a point', () => {
    expect(
      ['totals.dbo', 'employees.A.12.dbo', 'employees.7.events.0.kind', 'periods.0.entities.S.A..hires'].map(writtenPath),
    ).toEqual([
      'totals.dbo',
      ['employees', 'A.12', 'dbo'],
      'employees.7.events.0.kind',
      ['periods', '0', 'entities', 'S.A.', 'hires'],
    ])
  })

  it('finds no flaw in any shipped file, and one in a path that is only a search', () => {
    const folder = { root: resolve('validation') }
    const files = listFiles(folder, '').filter(kindOfFile)
    expect(files.length).toBeGreaterThan(100)
    expect(files.filter((file) => flawsOf(kindOfFile(file), readYaml(folder, file).raw).length > 0)).toEqual([])
    const searching = toRaw({ ...oracle, assertions: [{ ...oracle.assertions[0], path: 'service cost' }] })
    expect(flawsOf('oracle', searching)).toMatchObject([{ path: ['assertions', 0, 'path'] }])
  })

  const census = [{ ...oracle.inputs.census[0], entity: 'CI', sex: 'F' }]
  const waterfall = { opening: { census, date: '2024-12-31', basis, plan }, closing: { census, date: '2025-12-31' } }

  it.each(['dbo', 'trajectoires', 'waterfall'])('offers only paths that lead to a figure in %s', async (pipeline) => {
    const inputs = { ...carriedOver(toRaw(waterfall), pipeline), ...(pipeline === 'dbo' ? { sensitivities: 'true' } : {}) }
    const { result } = await inspected(corpusWith({ pipeline, inputs }))
    const paths = pathsOf(pipeline, inputs)
    expect(paths.length).toBeGreaterThan(10)
    expect(paths.filter((path) => typeof valueAt(result, path) !== 'number')).toEqual([])
  })
})
