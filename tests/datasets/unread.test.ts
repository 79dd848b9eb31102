import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { censusFromRows, previewDataset, toCanonical } from '../../src/datasets/index.ts'
import { settingsSchema } from '../../src/model/datasets/settings.ts'
import { toRaw } from '../../src/model/corpus/raw.ts'
import { cells, column, fileOf, HEADER, lines, read, refusal, staff, styles, workbook } from './support.ts'

/** The four employees with more columns, whose cells are given row by row and parted by `|`. */
const beside = (headers, more) => lines(`${HEADER};${headers}`, ...staff.map((row, rank) => `${row};${more.split('|')[rank]}`))
const paying = (...salaries) => lines(HEADER, ...staff.map((row, rank) => row.replace(/\d+$/, salaries[rank])))
const exits = (third, first = null) => ['exit_date', [first, null, third, null]]
const withoutThird = ['id', ['A1', 'A2', 'A4']]
const salaries = (...amounts) => ['monthly_salary', amounts]
const usual = salaries(640_000, 260_000, 410_000, 330_000)

/** Takes an answer as the screen does: through the text of the settings. */
const answered = (settings, { patch }) => settingsSchema.parse(toRaw({ ...settings, ...patch }))

describe.each([
  ['exit dates under any header', beside('DT_X9', '||30/06/2025|'), 'unread_exits', 0, exits('2025-06-30')],
  [
    'exit dates among placeholders',
    beside('Jusqu’au', '31/12/9999|1900-01-01|30/06/2025|31/12/9999'),
    'unread_exits',
    0,
    ['exit_date', ['9999-12-31', null, '2025-06-30', '9999-12-31']],
  ],
  [
    'exit dates among the date of the extract',
    beside('Dernier jour', '31/01/2026|31/01/2026|30/06/2025|31/01/2026'),
    'unread_exits',
    0,
    ['exit_date', ['2026-01-31', '2026-01-31', '2025-06-30', '2026-01-31']],
  ],
  [
    'deaths beside exits',
    beside('Date de sortie;Date de décès', '31/01/2025;|;|;30/06/2025|;'),
    'unread_exits',
    0,
    exits('2025-06-30', '2025-01-31'),
  ],
  ['retirements that took place', beside('Date de départ en retraite', '||30/06/2025|'), 'unread_exits', 0, exits('2025-06-30')],
  [
    'earlier service',
    beside('Origine', '21/09/1999|15/01/2015|13/02/1990|27/04/2020'),
    'unread_service',
    0,
    ['service_date', ['1999-09-21', '2015-01-15', '1990-02-13', '2020-04-27']],
  ],
  ['a status under any header', beside('Z', 'Actif|Congé maternité|Démissionnaire|Actif'), 'unread_status', 0, withoutThird],
  ['an unknown status beside Actif', beside('Position', 'Actif|Actif|Transféré|Actif'), 'unread_status', 0, withoutThird],
  ['a flag', beside('Actif', 'O|O|N|O'), 'unread_status', 0, withoutThird],
  ['a flag that is mostly against', beside('Attrition', 'Yes|No|Yes|Yes'), 'unread_status', 1, ['id', ['A2']]],
  ['a reason for leaving', beside('Motif de sortie', '||Inaptitude|'), 'unread_status', 0, withoutThird],
  [
    'a status beside exit dates that never come',
    beside('Date de sortie;Z', '9999-12-31;Actif|9999-12-31;Actif|9999-12-31;Sorti|;Actif'),
    'unread_status',
    0,
    withoutThird,
  ],
  ['codes of three letters', beside('Code statut', 'ACT|ACT|SOR|ACT'), 'unread_status', 0, withoutThird],
  ['a state of the contract', beside('État du contrat', 'En cours|En cours|Terminé|En cours'), 'unread_status', 0, withoutThird],
  ['a year of leaving', beside('Année de sortie', '||2025|'), 'unread_status', 0, withoutThird],
  ['the retired among the ranks', beside('Statut', 'Cadre|Employé|Retraité|Employé'), 'unread_status', 0, withoutThird],
  ['contracts that expire', beside('Contract expiry', '||30/06/2025|'), 'unread_exits', 0, exits('2025-06-30')],
  [
    'exit dates as bare numbers, like the others',
    lines(`${HEADER};Z`, 'A1;M;27467;37155;1;', 'A3;M;25014;34743;1;45838'),
    'unread_exits',
    0,
    ['exit_date', [null, '2025-06-30']],
  ],
  ['a flag under plain words', beside('En poste', 'oui|oui|non|oui'), 'unread_status', 0, withoutThird],
  ['an abbreviation', beside('Obs', '||DCD|'), 'unread_status', 0, withoutThird],
  [
    'the salary of the plan',
    beside('Salaire de référence IFC', '665000|281000|422000|350000'),
    'unread_salary',
    0,
    salaries(665_000, 281_000, 422_000, 350_000),
  ],
  ['a remark', beside('Observations', 'RAS||Parti le 3 mars|'), 'unread_status', 0, withoutThird],
  [
    'a block of leavers',
    lines(HEADER, staff[0], 'Effectif sorti en 2025', HEADER, staff[2], 'Page 2', staff[1], 'Usine', staff[3]),
    'block_of_leavers',
    0,
    ['id', ['A1', 'A4']],
  ],
  [
    'a second header',
    workbook([{ rows: cells(`${HEADER};Site`, staff[0], `${HEADER};Motif de départ`, staff[2]) }]),
    'block_of_leavers',
    0,
    ['id', ['A1']],
  ],
  [
    'a newer salary',
    beside('Après revalorisation', '665000|281000|422000|350000'),
    'unread_salary',
    0,
    salaries(665_000, 281_000, 422_000, 350_000),
  ],
  [
    'a newer annual salary',
    beside('Package', '7980000|3372000|5064000|4200000'),
    'unread_salary',
    0,
    salaries(665_000, 281_000, 422_000, 350_000),
  ],
  [
    'a part of the salary',
    beside('Sursalaire', '60000||1 000,5|0'),
    'unread_salary',
    1,
    salaries(700_000, 260_000, 411_000.5, 330_000),
  ],
  ['periods', beside('Base', 'Annuel|Mensuel||par mois').replace('640000', '7680000'), 'unread_period', 0, usual],
  [
    'currencies in a column',
    beside('Monnaie', 'XOF|EUR|FCFA|XOF').replace('260000', '1000'),
    'several_currencies',
    0,
    salaries(640_000, 655_957, 410_000, 330_000),
  ],
  [
    'currencies in the cells',
    paying('640 000 F', '1 000 €', '410 000 FCFA', '330000'),
    'several_currencies',
    0,
    salaries(640_000, 655_957, 410_000, 330_000),
  ],
  [
    'one amount with a currency',
    paying('640000', '1 000 €', '410000', '330000'),
    'several_currencies',
    0,
    salaries(640_000, 655_957, 410_000, 330_000),
  ],
  ['thousands in a title', `Effectif (en KFCFA)\n${paying(640, 260, 410, 330)}`, 'ambiguous_scale', 0, usual],
  [
    'millions in a footer',
    `${paying('0,64', '0,26', '0,41', '0,33')}Salaires en millions de francs\n`,
    'ambiguous_scale',
    0,
    usual,
  ],
  [
    'dates a day early',
    lines(HEADER, 'A1;M;1975-12-31T23:00:00.000Z;2000-02-28T22:00:00Z;1'),
    'evening_dates',
    0,
    ['hire_date', ['2000-02-29']],
  ],
])('%s', (_, content, code, rank, [field, expected]) => {
  test('stops the reading, and the right answer gives the right values', async () => {
    expect((await refusal(read(content))).code).toBe(code)
    const { choices } = (await previewDataset(fileOf(content))).preview.question
    expect(column(await read(content, answered({}, choices[rank])), field)).toEqual(expected)
    for (const choice of choices) expect((await read(content, answered({}, choice))).size).toBeGreaterThan(0)
  })
})

test('an ordinary export raises no question, and its columns are listed', async () => {
  const more = {
    Nom: 'Diop|Koné|Partie|Yao',
    Adresse: '3 rue du Départ|Cocody||BP 12',
    'Code postal': '75001|69003|13008|33000',
    Téléphone: '0605040302|77123456|+221 77 123 45 67|',
    Poste: 'Chef de partie|Gestionnaire retraite|Comptable|Chauffeur',
    Statut: 'Actif|Actif|Congé maternité|ACTIF',
    'Type de contrat': 'CDI|CDD|CDI|CDI',
    'Situation familiale': 'M|C|D|M',
    'Enfants à charge': '2|0|4|1',
    'Date de dernière promotion': '01/01/2020||01/07/2019|',
    'Date de mariage': '14/06/2003||20/12/1992|',
    'Fin de période d’essai': '21/12/2001|15/04/2015|13/05/1995|27/07/2020',
    'Date de retraite prévue': '31/03/2035||30/06/2028|',
    'Dernier contact': '14/03/2025|15/01/2025|13/02/2025|27/04/2025',
    Service: 'RH|IT|DG|RH',
    'Statut horaire': 'FT|PT|FT|FT',
    'Date de retraite théorique': '31/03/2035|30/11/2047|30/06/2028|31/08/2056',
    'Année de départ en retraite': '2035|2047|2028|2056',
    'Visite médicale': 'En cours|En cours|Faite|À faire',
    'Retraite complémentaire': 'AGIRC|ARRCO|AGIRC|',
    Bonus: '600000|250000|400000|300000',
    'Salaire net': '512000|208000|328000|264000',
    'Salaire N-1': '620000|250000|400000|310000',
    'Prime de transport': '30000|30000|30000|30000',
    Devise: 'XOF|XOF|FCFA|XOF',
    Périodicité: 'Mensuel|Mensuel|Mensuel|Mensuel',
  }
  const rows = staff.map((_, rank) =>
    Object.values(more)
      .map((values) => values.split('|')[rank])
      .join(';'),
  )
  const census = await read(beside(Object.keys(more).join(';'), rows.join('|')))
  const said = census.notes.map(({ text }) => text.en).join(' ')
  for (const header of Object.keys(more)) expect(said).toContain(`“${header}”`)
  expect(Buffer.from(toCanonical(census)).toString()).not.toMatch(/Diop|Cocody|maternit/)
})

test.each([
  [
    'a status that agrees with the exit dates',
    beside('Date de sortie;Statut;Motif de sortie', ';Actif;|;Actif;|30/06/2025;Sorti;Retraite|;Actif;'),
  ],
  ['a currency for each entity', beside('Société;Devise', 'CI;XOF|FR;EUR|CI;XOF|FR;EUR')],
  [
    'how often an annual salary is paid',
    beside('Pay frequency', 'Monthly|Monthly|Biweekly|Biweekly').replace('mensuel', 'annuel'),
  ],
  ['a reason for leaving that everybody in service shares', beside('TermReason', 'N/A-StillEmployed|'.repeat(4))],
  ['headings of departments', lines(HEADER, 'Direction', staff[0], 'Usine', ...staff.slice(1), 'Hors sortis')],
  ['a title with an amount', `SA au capital de 50 millions de FCFA\n${lines(HEADER, ...staff)}`],
])('%s raises no question', async (_, content) => {
  expect((await read(content)).size).toBe(4)
})

test.each([
  ['Statut', 'Actif', 'Sorti', 'unread_status'],
  ['Z', '', '30/06/2025', 'unread_exits'],
])('one leaver on the last of many rows is found under %s', async (header, present, gone, code) => {
  const rows = Array.from(
    { length: 30_000 },
    (_, rank) => `E${rank};F;30/11/1987;15/01/2015;1000;Nom ${rank};${rank < 29_999 ? present : gone}`,
  )
  expect(await refusal(read(lines(`${HEADER};Nom;${header}`, rows.join('\n'))))).toMatchObject({ code, line: 30_001 })
})

test('wherever the leavers stand, however they are marked, the first answer leaves just the others in service', async () => {
  const marks = [
    ['Actif', 'Sorti'],
    ['Active', 'Resigned'],
    ['', 'Décédé'],
    ['', '30/06/2025'],
    ['31/12/9999', '2025-06-30'],
  ]
  const flags = fc.array(fc.boolean(), { minLength: 2, maxLength: 400 }).filter((each) => new Set(each).size === 2)
  const property = fc.asyncProperty(
    flags,
    fc.constantFrom(...marks),
    fc.constantFrom('Z', 'Info 2'),
    async (left, words, header) => {
      const content = lines(
        `${HEADER};${header}`,
        ...left.map((has, rank) => `E${rank};F;30/11/1987;15/01/2015;1000;${words[+has]}`),
      )
      const { choices } = (await previewDataset(fileOf(content), 'census')).preview.question
      const { ids, exitDate } = await read(content, answered({}, choices[0]))
      const present = ids.filter((_, index) => exitDate[index] === 0 || exitDate[index] > 2025_12_31)
      expect(present).toEqual(left.flatMap((has, rank) => (has ? [] : [`E${rank}`])))
    },
  )
  await fc.assert(property, { seed: 12, numRuns: 40 })
})

test('a question names no cell of the column, and its answer no row that is gone', async () => {
  const content = beside('Statut', 'Actif|Actif|Licencié pour vol|Actif')
  expect(JSON.stringify(await refusal(read(content)))).not.toMatch(/vol|Actif/)
  expect(Buffer.from(toCanonical(await read(content, { keep: { Statut: ['actif'] } }))).toString()).not.toMatch(/vol|A3/)
})

test('retirements on some rows may be forecasts, and are then read when asked for', async () => {
  const content = beside('Date de retraite', '||30/06/2028|')
  const settings = answered({}, (await previewDataset(fileOf(content))).preview.question.choices[1])
  expect((await read(content, settings)).size).toBe(4)
  const census = await read(content, settings, { kind: 'census', extra: ['retirement_date'] })
  expect(column(census, 'retirement_date')).toEqual([null, null, '2028-06-30', null])
})

test('among many remarks, those who have left are excluded one by one', async () => {
  const rows = Array.from(
    { length: 30 },
    (_, rank) => `E${rank};F;30/11/1987;15/01/2015;1000;${rank === 7 ? 'Décédée en mai' : `Note ${rank}`}`,
  )
  const content = lines(`${HEADER};Remarques`, ...rows)
  const [choice] = (await previewDataset(fileOf(content))).preview.question.choices
  expect((await read(content, answered({}, choice))).adjustments).toMatchObject([{ employee: 'E7', reason: 'Remarques' }])
})

test('someone whose status says so leaves on their exit date', async () => {
  const content = beside('Date de sortie;Statut', '31/01/2026;Sorti|;Actif|;Sorti|;Actif')
  expect((await read(content, { keep: { Statut: ['Actif'] } })).ids).toEqual(['A1', 'A2', 'A4'])
})

test('an hourly rate is no salary, and a correction is neither scaled nor converted', async () => {
  const settings = { period: 'Par', scale: 10, corrections: [{ employee: 'A1', monthly_salary: '5', reason: 'Payroll' }] }
  const census = await read(beside('Par', 'an|heure|trimestre|mois').replace('410000', '30'), settings)
  expect(column(census, 'monthly_salary')).toEqual([
    5,
    { field: 'monthly_salary', unreadable: '2600000 (heure)' },
    100,
    3_300_000,
  ])
})

test('rows that are written in a manifest cannot mix currencies either', () => {
  const rows = ['640 000 FCFA', '2 600 €'].map((monthly_salary, rank) => ({ id: `A${rank}`, monthly_salary }))
  expect(() => censusFromRows(rows, 'a.yaml')).toThrow('not in one currency')
})

test('the format of a cell tells its currency', async () => {
  const rows = cells(HEADER, ...staff).map((row, rank) => (rank === 2 ? row.with(4, { style: styles.money, value: 400 }) : row))
  const content = workbook([{ rows }])
  expect((await previewDataset(fileOf(content))).preview.question.entry.name).toBe('USD')
  expect(column(await read(content, { currencies: { USD: 650 } }), 'monthly_salary')).toEqual(usual[1])
})

test('a date may still be given as a day, a month and a year', async () => {
  const census = await read(beside('J;M;A', ';;|;;|30;6;2025|;;'), { columns: { exit_date: ['J', 'M', 'A'] } })
  expect(column(census, 'exit_date')).toEqual(exits('2025-06-30')[1])
})

describe('movements', () => {
  const moves = (header, ...more) =>
    lines(
      `Matricule;Date;Motif;IFC;${header}`,
      `A3;30/06/2025;Retraite;3000000;${more[0]}`,
      `A4;15/03/2025;Licenciement;;${more[1]}`,
    )

  test.each([
    ['Indemnité de licenciement', ['0', '450 000'], [3_000_000, 450_000]],
    ['IL', ['', '450000'], [3_000_000, 450_000]],
    ['État', ['Validé', 'Annulé'], [3_000_000]],
  ])('a column %s is asked about', async (header, more, paid) => {
    const { choices } = (await previewDataset(fileOf(moves(header, ...more)), 'movements')).preview.question
    expect(column(await read(moves(header, ...more), answered({}, choices[0]), 'movements'), 'paid')).toEqual(paid)
    for (const choice of choices) await read(moves(header, ...more), answered({}, choice), 'movements')
  })

  test('a last salary is no payment', async () => {
    expect((await read(moves('Dernier salaire', '410000', ''), {}, 'movements')).size).toBe(2)
  })
})

describe('a setting that does nothing', () => {
  test.each([
    { sheet: 'Effectif' },
    { rates: 'percent' },
    { day_early: true },
    { ignore: ['Statu'] },
    { keep: { Statu: ['Actif'] } },
    { keep: { Statut: ['Actif', 'Actf'] } },
    { blocks: { Sortis: 'skip' } },
    { period: 'Périodicité' },
    { currencies: { EUR: 655.957 } },
    { values: { sex: { 1: 'M' } } },
    { values: { kind: { S: 'withdrawal' } } },
  ])('%j is refused, and can be removed', async (settings) => {
    const content = beside('Statut', 'Actif|Actif|Actif|Actif')
    expect((await refusal(read(content, settings))).code).toBe('idle_setting')
    const [choice] = (await previewDataset(fileOf(content, settings))).preview.question.choices
    expect((await read(content, answered(settings, choice))).size).toBe(4)
  })

  test('is not one that is for another table of the file', async () => {
    const settings = { values: { kind: { S: 'withdrawal' } }, date_order: 'dmy' }
    const content = workbook([
      { rows: cells(HEADER, ...staff) },
      { name: 'Sorties', rows: cells('id;date;kind', 'A3;2025-06-30;S') },
    ])
    const comparison = { kind: 'comparison', key: ['Matricule'], columns: { dbo: 'Salaire mensuel' } }
    for (const kind of ['census', 'movements', comparison]) expect((await read(content, settings, kind)).size).toBeGreaterThan(0)
    expect((await refusal(read(lines('Matricule;Salaire mensuel', 'A1;1'), settings, comparison))).code).toBe('idle_setting')
  })
})

test('a row named by its number alone is confirmed, and then falls on nobody else after a sort', async () => {
  const settings = { exclude: [{ row: 4, reason: 'Trainee' }] }
  const { question } = (await previewDataset(fileOf(lines(HEADER, ...staff), settings))).preview
  const confirmed = answered(settings, question.choices[0])
  expect((await read(lines(HEADER, ...staff), confirmed)).ids).toEqual(withoutThird[1])
  expect((await refusal(read(lines(HEADER, ...staff.toReversed()), confirmed))).code).toBe('unmatched_adjustment')
})
