import { expect, it } from 'vitest'
import { waterfall } from '../../src/engine/index.ts'
import { wordAnomaly } from '../../src/messages/anomalies/anomalies.ts'
import { wordFault } from '../../src/messages/faults.ts'
import type { Fault } from '../../src/model/results/fault.ts'
import { person, yearEnd } from './builders.ts'

it('words a change with both values, both files and both rows, then its remedy or its reason', () => {
  const [anomaly] = waterfall(yearEnd([person('A')], [person('A', { birth_date: '1976-12-31' })])).anomalies
  const found = wordAnomaly({ ...anomaly, reason: 'Acte de naissance reçu' }, 'fr').replace(/\s/g, ' ')
  expect(found).toBe(
    'Salarié « A » (2025.csv, ligne 2, colonne « birth_date ») : la date de naissance est le 31/12/1975 dans la photo du 31/12/2024 ' +
      '(2024.csv, ligne 2), contre le 31/12/1976 dans celle du 31/12/2025. Motif : Acte de naissance reçu',
  )
  expect(wordAnomaly(anomaly, 'en')).toMatch(/Correct the photo that is wrong, or give the reason under acknowledge\.$/)
})

it.each<[Fault, ...string[]]>([
  [{ code: 'column_missing', file: 'a.csv', field: 'sex' }, 'a.csv.yaml', 'columns: {sex'],
  [{ code: 'column_missing', file: 'a.csv', field: 'monthly_salary' }, 'a.csv.yaml', 'annual_salary'],
  [{ code: 'not_finite', employee: 'E12' }, 'E12'],
  [{ code: 'portable_service_missing', employee: 'E12', from: 'CI', to: 'SN' }, 'E12', 'CI', 'SN', 'portable_service'],
  [{ code: 'exchange_rate_changed', entity: 'FR', opening: 655, closing: 656 }, 'FR', '655', '656', 'exchange_rate'],
  [{ code: 'entity_matches_nobody', entity: 'CIV', known: ['SN'] }, 'CIV', 'SN', 'entities'],
  [{ code: 'terms_reach_nobody', terms: 'basis', date: '2025-12-31' }, 'basis', '2025'],
  [{ code: 'column_not_found', file: 'a.csv', key: 'part_time' }, 'a.csv', 'activity_rate'],
  [{ code: 'column_not_found', file: 'a.csv', key: 'retirement_age' }, 'a.csv', 'retirement_date'],
  [{ code: 'indexation_missing', key: 'max_amount' }, 'max_amount', 'indexation'],
  [{ code: 'dismissal_rate_missing' }, 'dismissal'],
  [{ code: 'awards_mixed' }, 'awards', 'benefits'],
  [{ code: 'assets_match_nobody', entity: 'CIV', known: ['SN'] }, 'CIV', 'SN', 'assets'],
  [{ code: 'too_few_photos' }, 'photos'],
  [{ code: 'photos_out_of_order', first: '2025-12-31', second: '2024-12-31' }, '2024', '2025'],
])('words %j with what mends it, in both languages', (fault, ...words) => {
  const { code, text } = wordFault(fault)
  expect(code).toBe(fault.code)
  for (const word of words) expect([text.fr, text.en]).toEqual([expect.stringContaining(word), expect.stringContaining(word)])
})
