import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, chownSync, copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { FuseState } from '@electron/fuses/dist/constants.js'
import { chromium } from 'playwright-core'
import { expect, it, onTestFinished } from 'vitest'
import { exported, passingCorpus } from '../evidence/archives.ts'
import { signature } from '../support/command.ts'
import { scratch } from '../support/corpus.ts'
import { expectNotices } from './notices.ts'

const NOBODY = 65534

/** The Linux package, unpacked for a user who is not root and has neither Node nor a locale, in a folder with an accent. */
function unpack() {
  const folder = scratch()
  const [tarball] = readdirSync('release').filter((file) => file.endsWith('.tar.gz'))
  execFileSync('tar', ['-xzf', join('release', tarball), '--strip-components=1', '-C', folder])
  const home = join(folder, 'home')
  mkdirSync(home)
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {}
  chmodSync(folder, 0o755)
  if (user.uid) chownSync(home, NOBODY, NOBODY)
  return {
    program: join(folder, 'etalon'),
    home,
    options: { ...user, cwd: home, env: { HOME: home, PATH: '/nonexistent' } },
  }
}

it('takes the subcommands with no display, from examples to a replayed archive', () => {
  const { program, home, options } = unpack()
  const etalon = (...args) => spawnSync(program, args, { ...options, encoding: 'utf8', maxBuffer: 2 ** 28 })
  const succeeds = (...args) => expect(etalon(...args), args.join(' ')).toMatchObject({ status: 0 })
  const corpus = ['-C', 'Clôture 2025']

  succeeds('init', 'Clôture 2025')
  expect(JSON.parse(etalon('run', '--json', ...corpus).stdout).verdict).toBe('passed')
  const kills = JSON.parse(etalon('run', '--type=kill', '--json', ...corpus).stdout).scenarios
  expect(new Set(kills.map(({ type }) => type))).toEqual(new Set(['kill']))
  // As the Windows launcher passes them.
  succeeds('--', 'check', ...corpus)
  const manifest = join(home, 'Clôture 2025/scenarios/new.yaml')
  const inputs = '{census: datasets/new.csv, date: 2025-12-31, basis: bases/ci-2025.yaml, plan: ci-interprofessionnelle}'
  writeFileSync(
    join(home, 'Clôture 2025/datasets/new.csv'),
    'id,sex,category,birth_date,hire_date,monthly_salary\nA,F,cadre,1980-01-31,2010-01-31,500000\n',
  )
  writeFileSync(
    manifest,
    `{id: new, type: green, reference: IAS 19 §67, pipeline: dbo, inputs: ${inputs}, expect: {golden: {abs: 1}}}`,
  )
  expect(etalon('run', 'new', ...corpus).status).toBe(1)
  succeeds('approve', 'new', ...corpus, ...signature)
  succeeds('show', 'new', '--xlsx', 'new.xlsx', ...corpus)
  succeeds('export', 'evidence.zip', ...corpus)
  succeeds('verify', 'evidence.zip', '--replay')
  expect(etalon('frob').status).toBe(2)
})

it('opens its window, runs the examples, keeps their history and opens an archive that it is given', async () => {
  const { program, home, options } = unpack()
  const { DISPLAY, XAUTHORITY } = process.env
  const authority = join(home, '.Xauthority')
  if (XAUTHORITY) {
    copyFileSync(XAUTHORITY, authority)
    chmodSync(authority, 0o644)
  }
  const onDisplay = { ...options, env: { ...options.env, DISPLAY } }
  const child = spawn(program, ['--remote-debugging-port=0'], onDisplay)
  const ended = once(child, 'exit')
  onTestFinished(() => child.kill() && ended)
  let log = ''
  child.stderr.on('data', (chunk) => (log += chunk))
  await expect.poll(() => log, { timeout: 60_000 }).toMatch(/ws:\S+\n/)

  const [context] = (await chromium.connectOverCDP(log.match(/ws:\S+/)[0])).contexts()
  const page = context.pages()[0] ?? (await context.waitForEvent('page'))
  await page.getByRole('button', { name: /Try the examples/ }).click()
  await page
    .getByRole('button', { name: /^Run all/ })
    .first()
    .click()
  await page.getByText(/^All \d+ scenarios pass/).waitFor({ timeout: 120_000 })
  const [database] = readdirSync(home, { recursive: true }).filter((file) => file.endsWith('.sqlite'))
  expect(readFileSync(join(home, database), 'latin1')).toMatch(/^SQLite format 3/)

  copyFileSync(exported(await passingCorpus()).file, join(home, 'preuve é.zip'))
  chmodSync(join(home, 'preuve é.zip'), 0o644)
  const opened = context.waitForEvent('page')
  spawn(program, ['preuve é.zip'], { ...onDisplay, stdio: 'ignore' })
  await (await opened).getByText('The archive is intact').waitFor()
})

it('carries the licences of what it bundles, fonts and runtime included', () => {
  const folder = dirname(unpack().program)
  const notices = expectNotices(
    join(folder, 'resources'),
    ['@fontsource-variable/inter', 'react', 'devextreme-exceljs-fork', 'better-sqlite3', 'electron'],
    ['vitest'],
  )
  expect(notices).toMatch(/SIL OPEN FONT LICENSE/i)
})

it('cannot be turned into Node, or made to load other code', async () => {
  const { program } = unpack()
  expect(await getCurrentFuseWire(`${program}-app`)).toMatchObject({
    [FuseV1Options.RunAsNode]: FuseState.DISABLE,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: FuseState.DISABLE,
    [FuseV1Options.EnableNodeCliInspectArguments]: FuseState.DISABLE,
    [FuseV1Options.OnlyLoadAppFromAsar]: FuseState.ENABLE,
  })
})
