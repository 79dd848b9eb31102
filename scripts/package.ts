/** Builds this platform's packages into release/. Arguments go to electron-builder. */
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { VERSION } from '../src/model/version.ts'
import { electronBinary, npmRun, root, run } from './electron-runtime.ts'
import { bundledIn, shippedWhole, writeNotices } from './notices.ts'

const build = (...args: string[]): void =>
  run(process.execPath, ['node_modules/electron-builder/cli.js', ...args, ...process.argv.slice(2)])

const runtime = dirname(electronBinary())
npmRun('build:app')
// The packager itself puts Chromium's notices beside Electron.
writeNotices('out', [
  ...['out/main', 'out/preload', 'out/renderer'].flatMap(bundledIn),
  ...['better-sqlite3', 'electron'].map(shippedWhole),
])

if (runtime.startsWith(join(root, 'node_modules'))) build()
else {
  // Where Electron could not be downloaded, neither can the tools behind electron-builder's installers.
  const version = readFileSync(join(runtime, 'version'), 'utf8').trim()
  build('--linux', 'dir', `-c.electronDist=${runtime}`, `-c.electronVersion=${version}`)
  const name = `Etalon-${VERSION}-linux-${process.arch}`
  const folder = `linux${process.arch === 'x64' ? '' : `-${process.arch}`}-unpacked`
  run('tar', [
    '-czf',
    `release/${name}.tar.gz`,
    '--owner=0',
    '--group=0',
    `--transform=s,^${folder},${name},`,
    '-C',
    'release',
    folder,
  ])
  console.log(`Wrote release/${name}.tar.gz, on Electron ${version}.`)
}
