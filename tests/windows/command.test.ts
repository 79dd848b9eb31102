import { spawn } from 'node:child_process'
import { copyFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, it, onTestFinished } from 'vitest'
import { readPrivateKey } from '../../src/evidence/keys.ts'
import { exported, passingCorpus } from '../evidence/archives.ts'
import { command, etalon, signature } from '../support/command.ts'
import { census, green, inputs, makeCorpus, scratch } from '../support/corpus.ts'
import { env, node, startWindows, windowsPath, wine } from './wine.ts'

beforeAll(startWindows)

const commandLine = [windowsPath(command), '--lang', 'en']

function onWindows(folder, args, status = 0) {
  const ended = wine([node, ...commandLine, ...args], folder)
  expect(ended.status, ended.output).toBe(status)
  return ended.output
}

const sameFigures = { intact: true, summary: { verdict: 'passed' }, replay: { discrepancies: { count: 0 } } }

it('goes from the examples to an archive that replays on Windows and on Linux', () => {
  const folder = scratch()
  const corpus = ['-C', 'Clôture 2025']
  onWindows(folder, ['init', 'Clôture 2025'])
  const write = (file, text) => writeFileSync(join(folder, 'Clôture 2025', file), text)
  write('datasets/Été.csv', census.replaceAll('\n', '\r\n'))
  const given = { ...inputs, census: 'Datasets\\été.CSV', basis: 'bases\\ci-2025.yaml', plan: 'ci-interprofessionnelle' }
  write('scenarios/new.yaml', JSON.stringify(green({ id: 'new', inputs: given })))

  expect(onWindows(folder, ['run', 'new', '--json', ...corpus], 1)).toContain('golden_missing')
  onWindows(folder, ['approve', 'new', ...corpus, ...signature])
  onWindows(folder, ['export', 'preuve é.zip', '--originals', ...corpus])
  expect(JSON.parse(onWindows(folder, ['verify', 'preuve é.zip', '--replay', '--json']))).toMatchObject(sameFigures)
  expect(etalon(['verify', join(folder, 'preuve é.zip'), '--replay', '--json']).json()).toMatchObject(sameFigures)
  expect(etalon(['run', 'new', ...corpus], { cwd: folder }).status).toBe(0)
})

it('replays an archive from Linux with names that Windows forbids, and sends its working copy back', async () => {
  const paths = ['datasets/Effectif 31:12:2025.csv', 'datasets/aux/qui ?.csv', 'datasets/S.A./Clôture.csv'.normalize('NFD')]
  const cases = paths.map((path, rank) => ({ name: `c${rank}`, inputs: { census: path.normalize() } }))
  const assertions = [{ path: 'totals.headcount', op: 'equals', value: 3 }]
  const corpus = await passingCorpus({
    ...Object.fromEntries(paths.map((path) => [path, census])),
    'scenarios/au 31:12.yaml': green({ id: 'names', cases, expect: { assertions } }),
  })
  const folder = scratch()
  const archive = windowsPath(exported(corpus, ['--originals']).file)
  expect(JSON.parse(onWindows(folder, ['verify', archive, '--replay', '--copy-to', 'copy', '--json']))).toMatchObject(sameFigures)
  expect(readdirSync(join(folder, 'copy/datasets'))).toContain('Effectif 31\uf03a12\uf03a2025.csv')
  onWindows(folder, ['export', 'back.zip', '--originals', '-C', 'copy'])
  expect(etalon(['verify', join(folder, 'back.zip'), '--replay', '--json']).json()).toMatchObject(sameFigures)
  expect(etalon(['run', '-C', join(folder, 'copy')]).status).toBe(0)
})

it('passes arguments after two dashes through etalon-cli.cmd, and gives back the exit status', () => {
  const { root, path } = makeCorpus({
    'echo.cjs': 'console.log(JSON.stringify(process.report.getReport().header.commandLine.slice(1))); process.exitCode = 2',
  })
  copyFileSync('resources/packaging/etalon-cli.cmd', path('etalon-cli.cmd'))
  symlinkSync(node, path('Etalon.exe'))
  const args = ['echo.cjs', '--reason', 'Correction: taux révisé !', '--by', 'A']
  const { status, output } = wine(['cmd', '/c', 'etalon-cli.cmd', ...args], root)
  expect([status, output.trim()]).toEqual([2, JSON.stringify(['--', ...args])])
})

it('takes a passphrase from the console, unseen, where standard input is empty as in Electron', async () => {
  const { root, path } = makeCorpus({
    'electron.cjs': `process.versions.electron = '45.0.0'
      Object.defineProperty(process, 'stdin', { value: require('node:stream').Readable.from([]) })`,
  })
  const words = ['wine', node, '-r', './electron.cjs', ...commandLine, 'keygen', 'key.pem']
  // `script` provides the terminal, which wine turns into a console. Only that console may echo.
  const terminal = spawn('script', ['-qec', `stty -echo; '${words.join("' '")}'`, '/dev/null'], { cwd: root, env })
  onTestFinished(() => void terminal.kill())
  let screen = ''
  terminal.stdout.on('data', (chunk) => (screen += chunk))
  for (const prompt of [/Passphrase/, /again/]) {
    await expect.poll(() => screen, { timeout: 60_000 }).toMatch(prompt)
    terminal.stdin.write('trois mots à taire\r')
  }
  await expect.poll(() => terminal.exitCode, { timeout: 60_000 }).toBe(0)
  expect(screen).toContain('key.pem.pub')
  expect(screen).not.toContain('taire')
  expect((await readPrivateKey(path('key.pem'), () => 'trois mots à taire')).type).toBe('private')
})
