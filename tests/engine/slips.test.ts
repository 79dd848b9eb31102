/** Slips that would move a figure unseen: a wrong rate, a stray salary, an unclear category. */
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { payByEntity } from '../../src/engine/census/salaries.ts'
import { dbo, waterfall } from '../../src/engine/index.ts'
import { isNearMiss } from '../../src/engine/terms/near-miss.ts'
import { wordAnomaly } from '../../src/messages/anomalies/anomalies.ts'
import { fold } from '../../src/model/text.ts'
import { inputs } from '../support/corpus.ts'
import { corpusWith, outcomeOf, verdictOf } from '../support/in-process.ts'
import { basis, census, person, plan, raised, valuing, yearEnd } from './builders.ts'

const paid = (salaries, entity = 'CI') =>
  salaries.map((monthly_salary, rank) => person(entity + rank, { entity, monthly_salary }))

describe('currencies', () => {
  const group = [...paid([300_000]), ...paid([3000], 'FR'), ...paid([2000], 'BE')]
  const withRates = (rates, acknowledge?) => {
    const entities = Object.fromEntries(Object.entries(rates).map(([name, exchange_rate]) => [name, { exchange_rate }]))
    return dbo(valuing(group, { entities, acknowledge }))
  }

  it.each([
    ['every rate', { FR: 656, BE: 656 }, []],
    ['a forgotten rate', { FR: 656 }, ['mixed_currencies']],
    ['an inverted rate', { FR: 656, BE: 1 / 656 }, ['mixed_currencies']],
    ['a rate of 1 for one entity alone', { CI: 1 }, ['mixed_currencies']],
    ['one stated rate for all', { CI: 1, FR: 1, BE: 1 }, []],
  ])('are compared after conversion, with %s', (_name, rates, anomalies) => {
    expect(raised(withRates(rates))).toEqual(anomalies)
  })

  it('still blocks for one entity when another is acknowledged', () => {
    const real = (entity) => ({ code: 'mixed_currencies', entity, reason: 'Checked' })
    expect(withRates({}, [real('be')]).anomalies).toMatchObject([
      { severity: 'acknowledged', details: { entity: 'BE' } },
      { severity: 'blocking', details: { entity: 'FR' } },
    ])
    expect(withRates({}, [real('BE'), real('FR')]).output).not.toBeNull()
  })
})

describe('salaries', () => {
  const staff = [300, 320, 340, 360, 380, 400, 420]

  it.each([
    ['a director alone', [6000], []],
    ['a ladder up to a chief executive', [1500, 5000, 12_000, 30_000], []],
    ['a half-time apprentice', [40], []],
    ['two zeros too many', [36_000], ['CI7']],
    ['two slips that would vouch for each other', [36_000, 38_000], ['CI7', 'CI8']],
    ['three zeros too many, at the top of a ladder', [1500, 5000, 20_000, 70_000, 300_000], ['CI11']],
    ['a salary in thousands', [0.35], ['CI7']],
  ])('with %s', (_name, more, named) => {
    expect(raised(dbo(valuing(paid([...staff, ...more]))))).toEqual(named.map((id) => `salary_outlier ${id}`))
  })

  it('are compared within one entity', () => {
    const people = [...paid(staff), ...paid([12_000, 13_000, 14_000], 'SN')]
    expect(raised(dbo(valuing(people)))).toEqual([])
  })

  it('have the median that sorting gives', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1, maxLength: 60, size: 'max' }), (salaries) => {
        const sorted = salaries.toSorted((a, b) => a - b)
        const median = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
        expect(payByEntity(census(paid(salaries))).find(({ count }) => count > 0).median).toBe(median)
      }),
      { seed: 7 },
    )
  })
})

describe('categories', () => {
  it.each([
    ['Cadres', 'Cadre', true],
    ['Cadre sup', 'Cadre', true],
    ['CAD.', 'Cadre', true],
    ['Carde', 'Cadre', true],
    ['Ouvrière', 'Ouvrier', true],
    ['Non-cadres', 'Non cadre', true],
    ['Agents de maitrise', 'Maîtrise', true],
    ['Cat. 01', 'Cat1', true],
    ['Non cadre', 'Cadre', false],
    ['Cadre', 'Non-cadre', false],
    ['Agent', 'Cadre', false],
    ['Cat 2', 'Cat 1', false],
    ['Cat 10', 'Cat 1', false],
    ['Groupe B', 'Groupe A', false],
    ['Niveau III', 'Niveau II', false],
    ['Catégorie VIII', 'Catégorie VII', false],
    ['XIII', 'XII', false],
    ['Unqualified', 'Qualified', false],
    ['External', 'Internal', false],
    ['Teknicien', 'Technicien', true],
    ['Agent d’exécution', 'Agent de maîtrise', false],
  ])('%s near %s: %s', (category, key, expected) => {
    expect(isNearMiss(fold(category), fold(key), true)).toBe(expected)
  })

  const people = (...categories) => categories.map((category, rank) => person(`E${rank}`, { category }))
  const charged = (key = 'Cadre') => ({ basis: basis({ categories: { [key]: { charges: 0.5 } } }) })

  it('takes a shorter name for a longer key only while nobody bears that key', () => {
    expect(raised(dbo(valuing(people('Cadre', 'Cadre dirigeant'), charged('Cadre dirigeant'))))).toEqual([])
    expect(raised(dbo(valuing(people('Cadre'), charged('Cadre dirigeant'))))).toEqual(['category_near_miss'])
  })

  it('asks of the plan too, and only for the entities whose terms differ by category', () => {
    const entities = { SN: { plan: plan({ categories: { Cadre: { service: 'completed_years' } } }) } }
    const rows = [person('A'), person('B', { entity: 'SN' }), person('C', { entity: 'SN' })]
    expect(dbo(valuing(rows, { entities })).anomalies).toMatchObject([
      { code: 'category_missing', row: 3, details: { entity: 'SN', headcount: 2, terms: 'plan' } },
    ])
  })

  it('gives the general terms to the category that is acknowledged, and to no other', () => {
    const acknowledge = [{ code: 'category_near_miss', category: 'CADRE stagiaire', reason: 'Trainees' }]
    const run = (...categories) => dbo(valuing(people('Cadre', ...categories), { ...charged(), acknowledge }))
    expect(run('Cadre stagiaire').output.figures.totals.dbo).toBeCloseTo(20 * 1500 + 20 * 1000, 6)
    expect(run('Cadre stagiaire', 'Cadres').output).toBeNull()
    expect(run('Agent').idleAcknowledgements).toEqual(acknowledge)
  })

  it('are asked about once in a waterfall, and not for a photo that only earlier terms value', () => {
    const blank = people('')
    expect(raised(waterfall(yearEnd(blank, blank, { opening: charged() })))).toEqual(['category_missing'])
    expect(raised(waterfall(yearEnd(blank, people('Cadre'), { closing: charged() })))).toEqual([])
    const acknowledge = [{ code: 'category_missing', reason: 'No managers' }]
    expect(waterfall(yearEnd(blank, blank, { opening: charged(), acknowledge }))).toMatchObject({
      idleAcknowledgements: [],
      output: { figures: { totals: { closing: expect.closeTo(20_000) } } },
    })
  })

  it('can be answered by either setting that the message gives', async () => {
    const file = 'id,category,sex,birth_date,hire_date,monthly_salary\nA,"Cadres, siège",F,1975-12-31,2005-12-31,1000\n'
    const terms = { ...inputs, basis: { ...basis(), categories: { Cadre: { charges: 0.5 } } }, plan: plan() }
    const expecting = (value) => ({ assertions: [{ path: 'totals.dbo', op: 'close_to', value, abs: 0.01 }] })
    const corpusOf = (value) => corpusWith({ inputs: terms, expect: expecting(value) }, { 'datasets/2025.csv': file })
    const message = wordAnomaly((await outcomeOf(corpusOf(0))).anomalies[0], 'en')

    const same = corpusOf(30_000)
    same.write('datasets/2025.csv.yaml', /values: .*?\}\}/.exec(message)[0])
    expect(await verdictOf(same)).toBe('passed')

    const general = corpusOf(20_000)
    general.replace('scenarios/g.yaml', /^inputs:\n/m, `inputs:\n  ${/acknowledge: .*\]/.exec(message)[0]}\n`)
    expect(await verdictOf(general)).toBe('passed')
  })
})
