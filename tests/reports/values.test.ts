import { expect, it } from 'vitest'
import { wordAnomaly } from '../../src/messages/anomalies/anomalies.ts'
import { wordAssumption, wordDataChange, wordPath } from '../../src/messages/diff.ts'
import { currencyDecimals } from '../../src/messages/format.ts'
import { wordDiscrepancy } from '../../src/messages/reports/evidence.ts'
import { basisFacts } from '../../src/messages/keys/facts.ts'
import { asTyped, wordValue } from '../../src/messages/values.ts'
import { corpusWith, outcomeOf } from '../support/in-process.ts'

const spaced = (text: string) => text.replace(/\s/g, ' ')

it('gives each currency its decimals, and two to one that is not known', () => {
  expect(['XOF', 'xaf', 'FCFA', 'F CFA', 'EUR', 'TND', '€', undefined].map(currencyDecimals)).toEqual([0, 0, 0, 0, 2, 3, 2, 2])
})

it('words codes, dates and figures in French, and leaves ids and names as they were typed', () => {
  const movements = '2025-06-30 withdrawal paid=32000.75 entity=Côte Sud portable=true; 2025-09-01 hire new_id=0012'
  const change = { employee: 'A', field: 'movements', before: null, after: movements, file: 'm.csv', row: 2 }
  expect(wordDataChange(change, 'fr')).not.toMatch(/withdrawal|hire|true|_|=|2025-|\.75/)
  expect(spaced(wordDataChange(change, 'fr'))).toMatch(
    /30\/06\/2025, .* 32 000,75, .* Côte Sud, .* oui ; Embauche, 01\/09\/2025, .* 0012/,
  )
  expect(wordAssumption(['basis', 'mortality'], 'none', 'fr')).toBe('aucune')
  expect(wordAssumption(['plan', 'benefits', 'death', 'attribution'], 'prorata', 'fr')).not.toBe('prorata')
  expect(wordPath(['entities', 'all', 'dbo'], 'fr')).toBe('Tout l’effectif › Engagement (DBO)')
  expect(['1000.5', '2025-12-31', 'constructor'].map((id) => wordValue('id', id, 'fr'))).toEqual([
    '1000.5',
    '2025-12-31',
    'constructor',
  ])
})

it('words a correction in French', async () => {
  const corrections = [{ employee: 'C', hire_date: '2020-01-31', monthly_salary: 32000.75, reason: 'Paie' }]
  const { anomalies } = await outcomeOf(corpusWith({}, { 'datasets/2025.csv.yaml': { corrections } }))
  const message = spaced(
    wordAnomaly(
      anomalies.find(({ code }) => code === 'corrected'),
      'fr',
    ),
  )
  expect(message).toContain('« 19/04/2021 » → « 31/01/2020 »')
  expect(message).toContain('« 180 000 » → « 32 000,75 »')
})

it.each([
  [['compare', 'columns', '0', 'outsideTolerance'], 1],
  [['compare', 'columns', '0', 'field'], 'service_cost'],
  [['origin'], 'model-derived'],
  [['covers', '0'], 'MET-03'],
  [['fields'], 'service_cost'],
  [['anomalies', '0'], 'salary_jump warning A'],
  [['employees', 'A', 'events', '0', 'kind'], 'transfer'],
  [['entities', 'all'], '{"service_cost":1}'],
])('words a replay’s difference at %j with no key', (path, archived) => {
  const message = wordDiscrepancy({ subject: 's', path, archived, replayed: null }, 'fr')
  expect(message).not.toMatch(/_|\b(compare|columns|outside\w*|fields?|origin|model|covers|warning|kind|transfer|all)\b/)
})

it.each([
  ['6.25%', '6,25 %'],
  ['32000.75', '32000,75'],
  ['0.125', '0,125'],
  ['2025-12-31', '31/12/2025'],
  // With a comma, it could be a thousand.
  ['1.234', '1.234'],
  ['1/3', '1/3'],
  ['B.2', 'B.2'],
])('shows %s in a French form as %s', (text, shown) => expect([asTyped(text, 'fr'), asTyped(text, 'en')]).toEqual([shown, text]))

it.each([
  ['th-00-02', 'TH 00-02'],
  ['tables/ma-2020.csv', 'tables/ma-2020.csv'],
])('names the mortality table %s', (table, name) =>
  expect(basisFacts({ mortality: { table, shift: 0, scale: 1 } }, 'fr')[0]).toEqual(['Mortalité', [name]]),
)
