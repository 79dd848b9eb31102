import { describe, expect, it } from 'vitest'
import { basis, inputs, plan } from '../support/corpus.ts'
import { corpusWith, outcomeOf } from '../support/in-process.ts'

const totals = async (changes, id, files) => {
  const outcome = await outcomeOf(corpusWith(changes, files), id)
  expect(outcome.figures, outcome.failures[0]?.text.en).not.toBeNull()
  return outcome.figures.totals
}

describe('a case', () => {
  const layered = (discount, ownDiscount, categoryDiscount) => ({
    ...inputs,
    basis: { ...basis, discount, categories: { cadre: { discount: categoryDiscount, retirement_age: 62 } } },
    entities: { SN: { basis: { ...basis, discount: ownDiscount, charges: '10%' } } },
  })

  it('replaces its keys in every basis, those of entities and categories included', async () => {
    const asCase = { inputs: layered('6%', '7%', '8%'), cases: [{ name: 'low', inputs: { basis: { discount: '4%' } } }] }
    expect(await totals(asCase, 'g/low')).toEqual(await totals({ inputs: layered('4%', '4%', '4%') }))
  })

  it('that names a basis file uses that basis whole', async () => {
    const asCase = {
      inputs: { ...inputs, basis: { ...basis, age_rounding: 'nearest' } },
      cases: [{ name: 'a', inputs: { basis: inputs.basis } }],
    }
    expect(await totals(asCase, 'g/a')).toEqual(await totals({}))
  })

  it('may supply what the manifest leaves out', async () => {
    const asCase = { inputs: { date: inputs.date, plan }, cases: [{ name: 'a', inputs: { census: inputs.census, basis } }] }
    expect(await totals(asCase, 'g/a')).toEqual(await totals({}))
  })
})

describe('a waterfall’s closing', () => {
  const opening = { ...inputs, date: '2024-12-31' }
  const closing = { census: inputs.census, date: inputs.date }
  const waterfall = (changes, cases) => ({ pipeline: 'waterfall', inputs: { opening, closing, ...changes }, cases })

  it('takes the opening’s terms where it states none', async () => {
    const lines = await totals(waterfall())
    expect([lines.financial, lines.closing]).toEqual([0, (await totals({})).dbo])
  })

  it('can be changed alone by a case', async () => {
    const lines = await totals(waterfall({}, [{ name: 'a', inputs: { closing: { basis: { discount: '5%' } } } }]), 'g/a')
    expect(lines).toEqual(await totals(waterfall({ closing: { ...closing, basis: { ...basis, discount: '5%' } } })))
    expect(lines.financial).toBeGreaterThan(0)
  })

  it('must restate entities beside a new basis', async () => {
    const own = { ...opening, entities: { SN: { basis } } }
    const { failures } = await outcomeOf(corpusWith(waterfall({ opening: own, closing: { ...closing, basis } })))
    expect(failures[0].text.en).toMatch(/Restate entities/)
    expect((await totals(waterfall({ opening: own, closing: { ...closing, basis, entities: {} } }))).financial).toBe(0)
  })

  it('must come after the opening', async () => {
    const { failures } = await outcomeOf(corpusWith(waterfall({ closing: { ...closing, date: '2024-12-31' } })))
    expect(failures[0].text.en).toMatch(/must come after/)
  })
})
