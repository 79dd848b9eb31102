/** A marker is planted in each place that text could leave from, and looked for in every output. */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { strFromU8 } from 'fflate'
import { describe, expect, it } from 'vitest'
import { Aliases } from '../../src/evidence/privacy/aliases.ts'
import { withoutLocalPaths } from '../../src/reports/local-paths.ts'
import { redacted } from '../../src/reports/redaction.ts'
import { etalon } from '../support/command.ts'
import { census, green, inputs, kill, makeCorpus, oracle, scratch, shared } from '../support/corpus.ts'
import { approved, corpusWith, outcomeOf, sealed } from '../support/in-process.ts'
import { exported, passingCorpus, verified } from './archives.ts'

const positive = { assertions: [{ path: 'totals.dbo', op: 'gt', value: 0 }] }
const valuing = (id, changes = {}, expected = positive) =>
  green({ id, inputs: { ...inputs, census: `datasets/${id}.csv`, ...changes }, expect: expected })
const textOf = (files, name) => strFromU8(files[`data/${name}`])
const holding = (files, marker) =>
  Object.keys(files).flatMap((name) =>
    `${name}\n${strFromU8(files[name])}`
      .split('\n')
      .filter((line) => marker.test(line))
      .map((line) => `${name}: ${line.slice(0, 200)}`),
  )
const agrees = (file) => expect(verified(file, '--replay')).toMatchObject({ status: 0, replay: { discrepancies: { count: 0 } } })
const statuses = (files) =>
  Object.fromEntries(JSON.parse(textOf(files, 'campaign.json')).outcomes.map(({ id, status }) => [id, status]))

describe('private text', () => {
  const footer = 'Édité par M. SECRET,Service SECRET,,,,voir SECRET,\n'
  const planted = {
    cell: [census.replace('1987-11-30', 'CI93SECRET0080111301')],
    shifted: [`${census}D,CI,SECRET 0080,SECRET,M,1990-01-01,2015-01-01\n`],
    footer: [census + footer + footer],
    settings: [census, 'corrections:\n  - {employee: C, SECRET: 1, reason: x}\n'],
    syntax: [census, 'exclude: *SECRET\n'],
    unmatched: [census, 'exclude:\n  - {employee: SECRET Awa, reason: x}\n'],
    unread: [census.replace('id,', 'Vu par SECRET,id,').replace(/\n(?=.)/g, '\nvu,')],
    question: [
      census
        .replace('id,', 'Statut SECRET,id,')
        .replace(/\n(?=\d|B)/g, '\nActif,')
        .replace('\nC,', '\nSorti SECRET,C,'),
    ],
    header: [census.replace('hire_date', 'SECRET')],
    corrected: [
      census.replace('1987-11-30', 'CI93SECRET0080111301'),
      'corrections:\n  - {employee: B.2, birth_date: 1987-11-30, reason: voir C:\\Users\\SECRET\\rh.pdf}\n',
    ],
    excluded: [census + footer, 'exclude:\n  - {employee: Édité par M. SECRET, reason: pied de page}\n'],
  }

  it('is shown to its owner, and reaches no report, JUnit file or archive', async () => {
    const compare = { file: 'datasets/theirs.csv', key: 'id', columns: { dbo: 'dbo' }, rel: '1%' }
    const corpus = makeCorpus({
      ...shared,
      'datasets/theirs.csv': 'id,dbo\n0012,1\nB.2,1\nC,1\nVisa SECRET,7\n',
      'scenarios/compare.yaml': green({ id: 'compare', expect: { compare } }),
      'scenarios/k.yaml': kill,
      'scenarios/typo.yaml': valuing('typo', { census: 'datasets/footer.csv', entities: { BF: { exchange_rate: 1 } } }),
      'oracles/K.yaml': {
        ...oracle,
        inputs: { ...inputs, census: 'datasets/corrected.csv' },
        assertions: [{ path: 'totals.headcount', op: 'equals', value: 3 }],
      },
    })
    for (const [id, [data, settings]] of Object.entries(planted)) {
      corpus.write(`datasets/${id}.csv`, data)
      if (settings) corpus.write(`datasets/${id}.csv.yaml`, settings)
      corpus.write(`scenarios/${id}.yaml`, valuing(id, {}, { golden: { abs: 0.01 } }))
    }
    for (const id of ['corrected', 'excluded']) await approved(corpus, id)
    await sealed(corpus)

    for (const id of [...Object.keys(planted), 'compare', 'typo']) {
      const outcome = await outcomeOf(corpus, id)
      expect(JSON.stringify(outcome), id).toContain('SECRET')
      expect(JSON.stringify(redacted(outcome)).match(/.{0,80}SECRET/g), id).toBeNull()
    }

    const reports = ['r.html', 'r.xml'].map((name) => join(scratch(), name))
    expect(etalon(['run', '-C', corpus.root, '--html', reports[0], '--junit', reports[1]]).stdout).toContain('CI93SECRET')
    for (const report of reports) expect(readFileSync(report, 'utf8').match(/.{0,80}SECRET/g)).toBeNull()

    const { file, files, stdout } = exported(corpus, [], 1)
    expect(holding(files, /SECRET/i)).toEqual([])
    expect(stdout).toContain('CI93SECRET')
    expect(statuses(files)).toMatchObject({ corrected: 'passed', excluded: 'passed', k: 'passed', cell: 'failed' })
    agrees(file)
    agrees(exported(corpus, ['--originals'], 1).file)
  })

  it('is not the header of an unread column, unless that may be a person’s', () => {
    const harmless = ['Nom', 'RIB', 'Prime 2025', 'N° CNPS', 'Compte 661100', 'Jours par mois']
    const own = ['SECRET Awa', 'Awa SECRET', 'Mme Secret', 'secret@example.org', 'Secret 07 08 09 10 11']
    const headers = [...harmless, ...own]
    const data = census.replace(/\n(?=.)/g, `\n${','.repeat(headers.length)}`).replace('id,', `${headers.join(',')},id,`)
    const corpus = makeCorpus({ ...shared, 'datasets/g.csv': data, 'scenarios/g.yaml': valuing('g') })
    const { file, files } = exported(corpus)
    expect(holding(files, /SECRET/i)).toEqual([])
    const listed = [...harmless.map((header) => `“${header}”`), ...own.map(() => 'a column whose header may be personal data')]
    expect(textOf(files, 'report.html')).toContain(`Columns not read: ${listed.join(', ')}.`)
    agrees(file)
  })

  it('is left out in a sentence that gives the kind of cause', async () => {
    const corpus = makeCorpus({ ...shared, 'datasets/g.csv': planted.question[0], 'scenarios/g.yaml': valuing('g') })
    const [{ text }] = redacted(await outcomeOf(corpus)).failures
    expect(text.en).toMatch(/seems to hold leavers/)
    expect(text.en + text.fr).not.toContain('_')
  })

  it('is assumed of any note, detail or cause that is not known to be safe', async () => {
    const outcome = await outcomeOf(corpusWith({}))
    const [file, text] = ['datasets/2025.csv', { fr: 'SECRET', en: 'SECRET' }]
    const anomaly = {
      code: 'salary_jump',
      severity: 'warning',
      employee: 'C',
      file,
      row: 2,
      column: null,
      details: { novel: 'SECRET' },
    }
    const novel = { code: 'novel', file, text }
    expect(
      JSON.stringify(redacted({ ...outcome, status: 'error', notes: [novel], failures: [novel], anomalies: [anomaly] })),
    ).not.toContain('SECRET')
  })

  it('leaves a red the words that it looks for, and no more', () => {
    const anomalies = [{ code: 'invalid_value', must_mention: '31/02' }]
    const corpus = makeCorpus({
      ...shared,
      'datasets/r.csv': census.replace('1987-11-30', '31/02 SECRET'),
      'scenarios/r.yaml': { ...valuing('r', {}, { anomalies }), type: 'red' },
    })
    const { file, files } = exported(corpus)
    expect(holding(files, /SECRET/)).toEqual([])
    agrees(file)
  })
})

describe('a local path', () => {
  it.each([
    ['C:\\Users\\Awa N’Guessan\\Mes documents\\paie.csv', '/…/paie.csv'],
    ['"C:\\\\Users\\\\awa\\\\paie.csv"', '"/…/paie.csv"'],
    ['# reçu dans \\\\serveur\\rh\\paie 2025.xlsx, voir bases/a.yaml', '# reçu dans /…/paie 2025.xlsx, voir bases/a.yaml'],
    ['voir /home/awa', 'voir /…/'],
    ['voir /clients/acme/paie.csv et ~/acme/b.csv', 'voir /…/paie.csv et /…/b.csv'],
    ['node /clients/acme/engine.mjs', 'node /…/engine.mjs'],
    ['python3 "/data/awa/ifc.py" --fast', 'python3 "/…/ifc.py" --fast'],
    ['file:///C:/Users/awa/a.pdf', '/…/a.pdf'],
    ['../../awa/paie.csv', '/…/paie.csv'],
    ['/paie 2025/acme/a.csv: this path', '/…/a.csv: this path'],
  ])('is hidden in %s', (text, hidden) => {
    expect([withoutLocalPaths(text), withoutLocalPaths(hidden)]).toEqual([hidden, hidden])
  })

  it.each([
    'datasets/home/a.csv',
    './datasets/a.csv',
    'https://example.org/home/a.pdf',
    '31/12/2025',
    '10 FCFA /mois/salarié',
    '(a+b)/c/d',
    'CI/0012',
  ])('is not seen in %s', (text) => expect(withoutLocalPaths(text)).toBe(text))

  it('leaves from no comment, title, source or reason, and the seal holds', async () => {
    const path = 'C:\\Users\\SECRET\\calcul.xlsx'
    const corpus = await passingCorpus({
      'oracles/K.yaml': { ...oracle, source: `${oracle.source}, ${path}` },
      'scenarios/g.yaml': green({ title: `Selon ${path}` }),
      'requirements.yaml': [{ id: 'R', text: path, reference: 'IAS 19 §67' }],
      'archive/old.yaml': { id: 'old', archived: { by: 'Etalon project', at: '2025-01-01', reason: path } },
    })
    corpus.write('bases/2025.yaml', `# /Users/SECRET/taux.xlsx\n${corpus.read('bases/2025.yaml').replace('6%', '5%')}`)
    expect(etalon(['approve', 'g', '-C', corpus.root, '--by', 'Etalon project', '--reason', path]).status).toBe(0)
    const report = join(scratch(), 'r.html')
    etalon(['run', '-C', corpus.root, '--html', report])
    expect(readFileSync(report, 'utf8')).not.toContain('SECRET')
    for (const flags of [[], ['--originals']]) {
      const { file, files } = exported(corpus, flags)
      expect(holding(files, /SECRET/)).toEqual([])
      agrees(file)
    }
  })
})

it('the rows of a retired manifest are counted', () => {
  const corpus = makeCorpus({
    'archive/old.yaml': green({ inputs: oracle.inputs }),
    'archive/broken.yaml': '# - {id: A, birth_date: 1980-01-01\n',
  })
  expect(exported(corpus, [], 1).stdout).toContain('2 manifests or oracles with employees typed in')
})

describe('names used as ids', () => {
  const named = census.replace('0012', 'KOUASSI Awa').replace('B.2', "N'GUESSAN J.").replace('\nC,', '\nTraoré,')
  const names = /KOUASSI|GUESSAN|Traor|DIALLO|BAMBA/i
  const about = (id) => ({ assertions: [{ path: ['employees', id, 'dbo'], op: 'gt', value: 0 }] })

  async function namedCorpus() {
    const files = { CI: 'datasets/ci.csv', SN: 'datasets/sn.csv' }
    const compare = { file: 'datasets/theirs.csv', key: ['entity', 'nom'], columns: { dbo: 'dbo' }, rel: '1%' }
    const row = (id) => `id,birth_date,hire_date,monthly_salary\n${id},1980-01-01,2010-01-01,1000\n`
    const corpus = await passingCorpus({
      'datasets/2025.csv': named,
      'datasets/later.csv': named.replace('KOUASSI Awa', 'BAMBA Awa'),
      'datasets/ci.csv': row('KOUASSI Awa'),
      'datasets/sn.csv': row('KOUASSI Awa'),
      'datasets/theirs.csv': 'entity,nom,dbo\nCI,KOUASSI Awa,8000\nSN,KOUASSI Awa,8000\n',
      'datasets/moves.csv': 'id,date,kind,new_id\nKOUASSI Awa,2026-06-30,transfer,BAMBA Awa\n',
      'scenarios/g.yaml': green({ title: 'Le cas de Kouassi Awa', expect: { golden: { abs: 0.01 }, ...about("N'GUESSAN J.") } }),
      'scenarios/group.yaml': valuing(
        'group',
        { census: { files, ids: 'entity' }, basis: oracle.inputs.basis, plan: oracle.inputs.plan },
        { golden: { abs: 0.01 }, ...about('SN/KOUASSI Awa') },
      ),
      'scenarios/theirs.yaml': valuing(
        'theirs',
        { census: { files, ids: 'entity' }, basis: oracle.inputs.basis, plan: oracle.inputs.plan },
        { compare },
      ),
      'scenarios/moves.yaml': green({
        id: 'moves',
        pipeline: 'trajectoires',
        inputs: {
          photos: [
            { census: inputs.census, date: '2025-12-31' },
            { census: 'datasets/later.csv', date: '2026-12-31' },
          ],
          movements: 'datasets/moves.csv',
          portable_service: true,
        },
      }),
      'oracles/K.yaml': {
        ...oracle,
        inputs: { ...oracle.inputs, census: [{ ...oracle.inputs.census[0], id: 'DIALLO Moussa' }] },
      },
    })
    for (const id of ['group', 'moves']) await approved(corpus, id)
    return corpus
  }

  it('are replaced throughout, and every verdict, golden and seal holds', async () => {
    const corpus = await namedCorpus()
    const { file, files, stdout } = exported(corpus)
    expect(holding(files, names)).toEqual([])
    expect(stdout).toMatch(/Names are used as ids \(5 names[^]*--keep-names/)
    expect(textOf(files, 'report.html')).toMatch(/Carries the seal of Etalon project/)
    expect(textOf(files, 'report.html')).toContain('Seals carried over by Etalon: 1.')
    expect(etalon(['verify', file]).stdout).toMatch(/Seals carried over by Etalon: 1\.[^]*in goldens too/)
    const copy = join(scratch(), 'copy')
    expect(verified(file, '--replay', '--copy-to', copy)).toMatchObject({ status: 0, summary: { verdict: 'passed' } })
    const again = exported({ root: copy })
    expect(again.stdout).not.toContain('Names are used')
    expect(textOf(again.files, 'corpus/golden/g.json')).toBe(textOf(files, 'corpus/golden/g.json'))

    const kept = exported(corpus, ['--keep-names'])
    expect(kept.stdout).toContain('holds them as they are')
    expect(etalon(['verify', kept.file]).stdout).not.toContain('carried over')
    for (const path of ['golden/g.json', 'oracles/K.yaml']) expect(textOf(kept.files, `corpus/${path}`)).toBe(corpus.read(path))
  })

  it('mend no broken seal, and stay out of a golden that moved or was edited', async () => {
    const corpus = await namedCorpus()
    corpus.replace('oracles/K.yaml', '5000', '5000 exactly')
    corpus.replace('datasets/2025.csv', 'Traoré', 'Koné')
    corpus.replace('golden/group.json', '"dbo": ', '"dbo": 1')
    const { file, files } = exported(corpus, [], 1)
    expect(holding(files, names)).toEqual([])
    expect(statuses(files)).toMatchObject({ k: 'failed', g: 'failed', group: 'failed', theirs: 'passed' })
    agrees(file)
  })

  it('stop the export where replacing them would change a verdict', () => {
    const corpus = makeCorpus({
      ...shared,
      'datasets/Traoré.csv': named,
      'scenarios/g.yaml': valuing('g', { census: 'datasets/Traoré.csv' }),
    })
    expect(etalon(['export', join(scratch(), 'a.zip'), '-C', corpus.root])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--keep-names'),
    })
  })

  it('are told apart in a text, however YAML writes them', () => {
    const aliases = new Aliases()
    for (const id of ['Koné', 'Koné Awa', 'KONÉ Awa', "N'Dri A."]) aliases.add(id)
    expect(aliases.inText("Koné, Koné\n  Awa, KONÉ Awa, 'N''Dri A.', Konéa")).toBe("anon-1, anon-2, anon-3, 'anon-4', Konéa")
  })
})
