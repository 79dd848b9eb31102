/** A golden only freezes what the engine gave. The shipped valuations are also held against the direct implementation. */
import { expect, test } from 'vitest'
import { Reader } from '../../src/corpus/read/reader.ts'
import { resolveCalculation } from '../../src/corpus/resolve/calculation.ts'
import { dbo } from '../../src/engine/index.ts'
import { isoDay } from '../../src/model/day.ts'
import { rowAt } from '../../src/model/results/table.ts'
import { expectFigures, termsFor } from '../engine/arbitraries.ts'
import { valueDirectly } from '../engine/reference.ts'
import { corpus, entries } from './shipped.ts'

const valuations = entries.filter((entry) => entry.expect?.golden && entry.calculation.pipeline === 'dbo')

test.each(valuations.map((entry) => [entry.id, entry]))(
  '%s gives each employee’s figures, and each category’s',
  async (_id, entry) => {
    const { inputs } = await resolveCalculation(entry.calculation, new Reader(corpus), entry.file)
    const { employees, figures: whole } = dbo(inputs).output!
    const { ids, columns, inputs: data } = employees
    const byCategory = {}
    expect(ids.length).toBeGreaterThan(0)
    ids.forEach((id, index) => {
      const row = rowAt(data, index)
      const { basis, plan, exchange } = termsFor(inputs, row)
      const { figures } = valueDirectly(row, isoDay(inputs.date), basis, plan, { exchange })
      expectFigures(rowAt(columns, index), figures, 1 + figures.pvfb, id)
      if (row.category) byCategory[row.category] = (byCategory[row.category] ?? 0) + figures.dbo
    })
    expect(Object.keys(whole.categories).sort()).toEqual(Object.keys(byCategory).sort())
    for (const [name, total] of Object.entries(byCategory)) expect(whole.categories[name].dbo, name).toBeCloseTo(total, 2)
  },
)
