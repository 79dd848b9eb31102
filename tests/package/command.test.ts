import { execFileSync } from 'node:child_process'
import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, it } from 'vitest'
import { scratch } from '../support/corpus.ts'
import { expectNotices } from './notices.ts'

/** The last commit, as npm would fetch it. */
const repository = `git+${pathToFileURL(process.cwd())}`

/** Without what `npm run` set, which would point npm back at this checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix|config_allow)/i.test(name)),
)

const inFolder =
  (cwd) =>
  (program, ...args) =>
    execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' })

function expectToWork(folder, command) {
  const call = inFolder(folder)
  call(join(folder, command), 'init', 'examples')
  expect(JSON.parse(call(join(folder, command), 'run', '-C', 'examples', '--json')).verdict).toBe('passed')
  expect(readdirSync(folder, { recursive: true }).filter((path) => /node_modules.(electron|better-sqlite3)$/.test(path))).toEqual(
    [],
  )
}

it('installs globally from a tarball packed from git', () => {
  const folder = scratch()
  inFolder(folder)('npm', 'pack', repository)
  inFolder(folder)('npm', 'install', '--global', '--prefix', join(folder, 'global'), `./${readdirSync(folder)[0]}`)
  expectToWork(folder, 'global/bin/etalon')
  expectNotices(
    join(folder, 'global/lib/node_modules/etalon/out/cli'),
    ['commander', 'devextreme-exceljs-fork', 'archiver', 'zod'],
    ['react', 'vitest'],
  )
})

it('installs into a project from git', () => {
  const folder = scratch()
  writeFileSync(join(folder, 'package.json'), '{}')
  inFolder(folder)('npm', 'install', repository)
  expectToWork(folder, 'node_modules/.bin/etalon')
  const program = ['--program', 'node node_modules/etalon/example-program/engine.mjs']
  expect(inFolder(folder)(join(folder, 'node_modules/.bin/etalon'), 'run', 'K1', '-C', 'examples', ...program)).toContain('K1')
})
