import { describe, expect, it } from 'vitest'
import {
  censusAt,
  censusFromRows,
  fingerprint,
  fromCanonical,
  joinCensuses,
  previewDataset,
  toCanonical,
} from '../../src/datasets/index.ts'
import { withoutLeavers } from '../../src/engine/census/leavers.ts'
import { inputColumns } from '../../src/engine/columns.ts'
import { censusReading, extraFields } from '../../src/model/datasets/dataset.ts'
import {
  AWA,
  cells,
  column,
  fileOf,
  HEADER,
  lines,
  noteCodes,
  read,
  refusal,
  styles,
  withColumn,
  workbook,
  YAO,
} from './support.ts'

const asking = (content, field, settings = {}) => read(content, settings, censusReading([field]))

describe('the optional columns of a census', () => {
  it.each([
    ['Taux d’activité', 'activity_rate', ['1', '0,8'], [1, 0.8]],
    ['FTE', 'activity_rate', ['80%', ''], [0.8, null]],
    ['Taux d’activité (%)', 'activity_rate', ['100', '57,5'], [1, 0.575]],
    ['Taux d’activité moyen', 'career_activity_rate', ['0.875', '90 %'], [0.875, 0.9]],
    ['Âge de départ à la retraite', 'retirement_age', ['62,5', '64 ans'], [62.5, 64]],
    ['Âge de départ', 'retirement_age', ['62 ans et 6 mois', '63 ans 3 mois'], [62.5, 63.25]],
    ['Expected retirement date', 'retirement_date', ['31/03/2044', ''], ['2044-03-31', null]],
  ])('reads %s when asked to, and says so when not', async (header, field, written, expected) => {
    const content = withColumn(header, ...written)
    const census = await asking(content, field)
    expect(Object.keys(census.extra)).toEqual([field])
    expect(column(census, field)).toEqual(expected)
    expect(fingerprint(fromCanonical(toCanonical(census), 'paie.csv'))).toBe(fingerprint(census))

    const unasked = await read(content, { corrections: [{ employee: '0001', [field]: written[1], reason: 'Payroll' }] })
    expect(unasked).not.toHaveProperty('extra')
    expect(noteCodes(unasked)).toEqual(['unasked_column'])
    expect(fingerprint(unasked)).toBe(fingerprint(await read(lines(HEADER, AWA, YAO))))
  })

  it.each(['Moyenne carrière', 'Taux moyen carrière', 'Temps partiel moyen', 'Career average'])(
    'asks whether %s is the career’s rate of activity',
    async (header) => {
      const { text } = await refusal(asking(withColumn(header, '0,9', '1'), 'career_activity_rate'))
      expect(text.en).toContain(`career_activity_rate: ${header}`)
    },
  )

  it('reads a percentage cell', async () => {
    const [header, row] = cells(`${HEADER};Quotité`, AWA)
    const census = await asking(workbook([{ rows: [header, [...row, { style: styles.percent, value: 0.8 }]] }]), 'activity_rate')
    expect(column(census, 'activity_rate')).toEqual([0.8])
  })

  it('asks about a bare 80, without keeping the file from being imported', async () => {
    const content = withColumn('Taux d’activité', '100', '80')
    expect((await refusal(asking(content, 'activity_rate'))).code).toBe('ambiguous_rates')
    const { preview } = await previewDataset(fileOf(content))
    expect(preview.failures).toEqual([])
    expect(column(await asking(content, 'activity_rate', preview.question.choices[0].patch), 'activity_rate')).toEqual([1, 0.8])
  })

  it.each([
    ['activity_rate', '0', '120%'],
    ['retirement_age', '13', '101'],
  ])('cannot read a %s out of its range', async (field, ...written) => {
    expect((await asking(withColumn(field, ...written), field)).unreadable.map(({ text }) => text)).toEqual(written)
  })

  it('takes a column by its setting, and a correction', async () => {
    const settings = {
      columns: { activity_rate: ['TA'] },
      corrections: [{ employee: '0002', activity_rate: '50%', reason: 'HR' }],
    }
    expect(column(await asking(withColumn('TA', '1', '80'), 'activity_rate', settings), 'activity_rate')).toEqual([1, 0.5])
  })

  it('carries them through written rows, joins, centuries and leavers', () => {
    const person = { birth_date: '2005-01-01', hire_date: '2024-01-01' }
    const part = (entity, row) => ({ entity, census: censusFromRows([{ ...person, ...row }], 'a.yaml', [...extraFields]) })
    const parts = [
      part('CI', { id: 'A', exit_date: '2025-01-31', activity_rate: '0.5' }),
      part('SN', { id: 'B', activity_rate: '80%', retirement_date: '31/01/77' }),
    ]
    const { census } = withoutLeavers(censusAt(joinCensuses(parts, 'group'), 2025_12_31), 2025_12_31)
    expect(extraFields.map((field) => [...inputColumns(census)[field].values])).toEqual([[0.8], [NaN], [NaN], [2077_01_31]])
  })
})

it.each([
  ['curtailment', ['Licenciement économique', 'Licenciement pour motif économique', 'Plan social', 'PSE', 'Redundancy']],
  ['curtailment', ['Licenciement individuel pour motif économique', 'Licenciement (PSE)', 'Licenciement : raisons économiques']],
  ['curtailment', ['LIC. ECO', 'Licenciement suite à fermeture définitive de l’établissement', 'Licenciement éco sans préavis']],
  ['curtailment', ['Rupture conventionnelle collective', 'Termination - Redundancy', 'Redundancy (voluntary)', 'Site closure']],
  [
    'withdrawal',
    ['Licenciement', 'Licenciement pour faute grave', 'Rupture conventionnelle', 'Licenciement (convention collective)'],
  ],
  ['withdrawal', ['Licenciement pour motif non économique', 'Licenciement autre qu’économique', 'Licenciement hors PSE']],
  ['disposal', ['Cession', 'Cession d’activité', 'Sale of business', 'Vente de filiale', 'TUPE out']],
  ['acquisition', ['Acquisition', 'Entrée de périmètre', 'Reprise de personnel', 'TUPE transfer in']],
  ['award', ['Médaille du travail', 'Médaille d’honneur du travail', 'Long-service award (25 years)']],
])('reads the movements that are a %s', async (kind, names) => {
  const movements = await read(lines('id;date;kind', ...names.map((name) => `A1;2025-06-30;${name}`)), {}, 'movements')
  expect(column(movements, 'kind')).toEqual(names.map(() => kind))
})
