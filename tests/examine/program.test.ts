import { spawn } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { text as textOf } from 'node:stream/consumers'
import { pathToFileURL } from 'node:url'
import { strFromU8 } from 'fflate'
import { describe, expect, it } from 'vitest'
import { edited, filesOf, rehashed, zipped } from '../evidence/archives.ts'
import { command, etalon } from '../support/command.ts'
import { kill, largeCensus, oracle } from '../support/corpus.ts'
import { sealed } from '../support/in-process.ts'
import { examCorpus, examined, EXAMPLE, red } from './support.ts'

const example = `node "${EXAMPLE}"`

function withProgram(corpus, source, ...args) {
  corpus.write('p.mjs', source)
  return examined(corpus, ['--program', 'node p.mjs', ...args])
}

const answering = (corpus, output, id) => withProgram(corpus, `console.log(${JSON.stringify(output)})`, id).verdicts[id]

/** The example, with each figure of its answer changed. */
const changed = (change) => `
  const log = console.log
  console.log = (text) => log(JSON.stringify(JSON.parse(text), (key, value) => (typeof value === 'number' ? ${change} : value)))
  await import(${JSON.stringify(pathToFileURL(EXAMPLE))})`

describe('verdicts', () => {
  it('passes a right program on kills and reds, under its name, and proves nothing of Etalon', async () => {
    const corpus = await examCorpus()
    const { status, verdicts, campaign } = examined(corpus, ['--program', example, '--junit', 'j.xml', '--html', 'r.html'])
    expect([status, verdicts]).toEqual([0, { d: 'passed', k: 'passed', r: 'passed' }])
    expect(campaign).toMatchObject({ verdict: 'passed', partial: false, examinee: { kind: 'program', name: example } })
    expect(campaign.scenarios.map(({ proof }) => proof)).toEqual([null, null, null])
    const { stdout } = etalon(['run', '--program', example], { cwd: corpus.root })
    for (const text of [stdout, corpus.read('j.xml'), corpus.read('r.html')]) {
      expect(text).toMatch(/Examination of the program .*engine\.mjs/)
      expect(text).not.toMatch(/Proven by|Refused, as it should/)
    }
    expect(corpus.read('r.html')).not.toContain(EXAMPLE)
  })

  it('fails the same program 1% out, and invents no cause', async () => {
    const { status, verdicts, campaign } = withProgram(await examCorpus(), changed('value * 1.01'))
    expect([status, verdicts.k, verdicts.d]).toEqual([1, 'failed assertion_failed', 'failed assertion_failed assertion_failed'])
    expect(campaign.scenarios.flatMap(({ suggestions = [] }) => suggestions)).toEqual([])
  })

  it('never passes a kill on an answer without its figure', async () => {
    const corpus = await examCorpus()
    const blocking = '"anomalies": [{"code": "own_code", "severity": "blocking"}]'
    const verdicts = {
      '{"totals": {"dbo": 5000}}': 'passed',
      '\ufeff{"totals": {"dbo": 5000, "duration": null}, "notes": "any"}': 'passed',
      '{}': 'failed figure_missing',
      '{"totals": {"dbo": null}}': 'failed assertion_failed',
      '{"totals": {"dbo": "5000"}}': 'error answer_invalid',
      '{"totals": {"dbo": [5000]}}': 'error answer_invalid',
      '{"totals": {"dbo": 1e999}}': 'error answer_invalid',
      '{"totals": {"dbo": NaN}}': 'error answer_invalid',
      'Working\n{"totals": {"dbo": 5000}}': 'error answer_invalid',
      [`{${blocking}}`]: 'failed refused',
      [`{${blocking}, "totals": {"dbo": 5000}}`]: 'error answer_invalid',
      '{"unsupported": "", "totals": {"dbo": 5000}}': 'not attempted not_attempted',
      null: 'error answer_invalid',
      '': 'error answer_invalid',
    }
    expect(Object.fromEntries(Object.keys(verdicts).map((output) => [output, answering(corpus, output, 'k')]))).toEqual(verdicts)
  })

  it('judges a red on its codes, employees and counts, whatever the wording', async () => {
    const corpus = await examCorpus()
    const right = { code: 'invalid_value', severity: 'blocking', employee: 'A', message: 'Bad date' }
    const verdictOn = (anomalies, more = {}) => answering(corpus, JSON.stringify({ anomalies, ...more }), 'r')
    expect(verdictOn([right])).toBe('passed')
    expect(verdictOn([right, right])).toBe('failed anomaly_not_matched')
    expect(verdictOn([{ ...right, employee: 'B' }])).toBe('failed anomaly_not_matched')
    expect(verdictOn([right, { ...right, code: 'constructor' }])).toBe('failed unexpected_anomaly')
    expect(verdictOn([{ ...right, severity: 'warning' }])).toContain('failed not_refused')
    expect(verdictOn([right], { totals: null, employees: { B: { dbo: 1 } } })).toBe('passed')
    expect(verdictOn([right], { totals: { dbo: 0 } })).toBe('error answer_invalid')
  })

  it('makes a campaign partial where something is not attempted, and fails one where nothing is', async () => {
    const corpus = await examCorpus({ 'scenarios/r.yaml': { ...red, inputs: { ...oracle.inputs, sensitivities: true } } })
    const some = examined(corpus, ['--program', example]).campaign
    expect(some).toMatchObject({ verdict: 'passed', partial: true, counts: { passed: 2, 'not attempted': 1 } })
    const none = withProgram(corpus, `console.log('{"unsupported": "no"}')`, '--junit', 'j.xml')
    expect([none.status, none.campaign.verdict, none.campaign.counts.passed]).toEqual([1, 'failed', 0])
    expect(corpus.read('j.xml')).toMatch(/errors="1".*skipped="3"/)
  })

  it('fails on a broken seal, whether the program answers or not', async () => {
    const corpus = await examCorpus()
    corpus.replace('oracles/K.yaml', 'value: 5000', 'value: 5050')
    expect(answering(corpus, '{"totals": {"dbo": 5050}}', 'k')).toBe('failed seal_broken')
    expect(answering(corpus, '{"unsupported": "no"}', 'k')).toBe('failed seal_broken')
  })

  it('measures a tolerance against the true figures, not those of the answer', async () => {
    const within = (abs) => ({ ...oracle, assertions: [{ path: 'employees.A.dbo', op: 'close_to', value: 5000, abs }] })
    const answer = '{"totals": {"dbo": 1e9}, "employees": {"A": {"dbo": 5000}}}'
    expect(answering(await examCorpus({ 'oracles/K.yaml': within(5) }), '{"employees": {"A": {"dbo": 5000}}}', 'k')).toBe(
      'passed',
    )
    expect(answering(await examCorpus({ 'oracles/K.yaml': within(4000) }), answer, 'k')).toBe('failed tolerance_too_wide')
  })

  it('puts no green to a program, and takes one examinee', async () => {
    const corpus = await examCorpus()
    const wrongly = [
      ['g', '--program', example],
      ['--program', ' '],
      ['--program', example, '--answers', 'a.xlsx'],
    ]
    expect(wrongly.map((args) => examined(corpus, args).status)).toEqual([2, 2, 2])
  })
})

describe('a program that misbehaves', () => {
  /** Its child leaves for a process group of its own. Each ends by itself in a minute. */
  const hanging = `
    import { spawn } from 'node:child_process'
    import { writeFileSync } from 'node:fs'
    const child = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60000)'], { detached: true, stdio: 'inherit' })
    process.on('SIGTERM', () => {})
    writeFileSync('pids', JSON.stringify([process.pid, child.pid]))`

  function isRunning(pid) {
    try {
      return process.kill(pid, 0) && !(existsSync('/proc') && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')))
    } catch {
      return false
    }
  }
  const expectStopped = (corpus) =>
    expect.poll(() => JSON.parse(corpus.read('pids')).filter(isRunning), { timeout: 10_000 }).toEqual([])

  it('is stopped with its children at the time-out', async () => {
    const corpus = await examCorpus({ 'scenarios/k.yaml': { ...kill, timeout: 4 } })
    expect(withProgram(corpus, hanging, 'k').verdicts.k).toBe('error timeout')
    await expectStopped(corpus)
  })

  it.skipIf(process.platform === 'win32')('is stopped with its children on Ctrl+C', async () => {
    const corpus = await examCorpus({ 'p.mjs': hanging })
    const child = spawn(process.execPath, [command, 'run', '--program', 'node p.mjs', '--junit', 'j.xml'], { cwd: corpus.root })
    const printed = textOf(child.stdout)
    await expect.poll(() => existsSync(corpus.path('pids')) && corpus.read('pids'), { timeout: 25_000 }).toMatch(']')
    child.kill('SIGINT')
    await expect.poll(() => child.exitCode, { timeout: 20_000 }).toBe(1)
    await expectStopped(corpus)
    expect(await printed).not.toMatch(/holds no scenario|aucun scénario/)
    expect(corpus.read('j.xml')).toMatch(/errors="1"[^]*<error type="cancelled"/)
  })

  it('is in error when it crashes, even after a right answer, or does not exist', async () => {
    const corpus = await examCorpus()
    const crashed = withProgram(
      corpus,
      `console.log('{"totals": {"dbo": 5000}}'); console.error('No licence'); process.exit(3)`,
      'k',
    )
    expect([crashed.verdicts.k, crashed.messages.k]).toEqual([
      'error program_crashed',
      expect.stringMatching(/\(3\).*No licence/),
    ])
    expect(examined(corpus, ['k', '--program', './no-such-program']).verdicts.k).toBe('error program_crashed')
  })

  const telling = [`console.error('Salary 400000'); process.exit(1)`, `console.log('{"unsupported": "Salary 400000"}')`]
  it.each(telling)('does not carry a payroll file into a report through its messages: %s', async (source) => {
    const corpus = await examCorpus({ 'scenarios/r.yaml': { ...red, inputs: { ...red.inputs, census: 'datasets/2025.csv' } } })
    const { messages } = withProgram(corpus, source, 'r', '--html', 'r.html', '--junit', 'j.xml')
    expect(messages.r).toContain('400000')
    expect(corpus.read('r.html') + corpus.read('j.xml')).not.toContain('400000')
  })

  it.each(['stdout', 'stderr'])('is refused when it floods %s', async (pipe) => {
    const flood = `const more = () => process.${pipe}.write('x'.repeat(2 ** 20), more); more()`
    const { verdicts, messages } = withProgram(await examCorpus(), flood, 'k')
    expect([verdicts.k, messages.k]).toEqual(['error output_too_large', expect.stringContaining(pipe)])
  })

  it('does no harm by leaving a long question unread', async () => {
    const corpus = await examCorpus({ 'datasets/large.csv': largeCensus(5000) })
    corpus.write('oracles/K.yaml', { ...oracle, inputs: { ...oracle.inputs, census: 'datasets/large.csv' } })
    await sealed(corpus)
    expect(answering(corpus, '{"totals": {"dbo": 1}}', 'k')).toBe('failed assertion_failed')
  })
})

describe('the archive of an examination', () => {
  async function archived() {
    const corpus = await examCorpus()
    corpus.write('p.mjs', `(await import('node:fs')).appendFileSync('calls', 'x');${changed('value === 5000 ? 5050 : value')}`)
    const { status, stderr } = etalon(['export', 'e.zip', '--program', 'node p.mjs'], { cwd: corpus.root })
    expect([status, stderr, corpus.read('calls')]).toEqual([1, '', 'xxx'])
    const replay = (file) => etalon(['verify', file, '--replay', '--json'], { cwd: corpus.root }).json()
    return { corpus, replay, files: filesOf(corpus.path('e.zip')) }
  }

  it('names the program, holds no green, and replays without running anything', async () => {
    const { corpus, replay, files } = await archived()
    expect(replay('e.zip')).toMatchObject({
      summary: {
        examinee: { name: 'node p.mjs' },
        verdict: 'failed',
        counts: { passed: 2, failed: 1 },
        assurance: { proven: 0 },
      },
      replay: { scenarios: 3, discrepancies: { count: 0 } },
    })
    expect(corpus.read('calls')).toBe('xxx')
    expect(etalon(['verify', corpus.path('e.zip')]).stdout).toContain('Examination of the program “node p.mjs”')
    expect(Object.keys(files).filter((name) => /datasets|g\.yaml|coverage/.test(name))).toEqual([])
    expect(strFromU8(files['bag-info.txt'])).toContain('Etalon-Format: 2')
  })

  it('judges the answers again, so that a changed answer or verdict shows', async () => {
    const { replay, files } = await archived()
    const pathsAfter = (...edit) =>
      replay(zipped(rehashed(edited(files, ...edit)))).replay.discrepancies.first.map(({ path }) => path[0])
    expect(pathsAfter('data/results/answers.json', /5050/g, '5060')).toEqual(['answers'])
    expect(pathsAfter('data/campaign.json', /"failed"/g, '"passed"')).toEqual(['status'])
  })
})
