import { execFileSync } from 'node:child_process'
import { cpSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, it } from 'vitest'
import { corpusAround, launchOf } from '../../src/main/launch.ts'
import { makeCorpus, scratch, shared } from '../support/corpus.ts'

it('opens a window on nothing, on an archive or on what exists', async () => {
  const { root, path } = makeCorpus()
  expect(await launchOf(['--no-sandbox', '--user-data-dir=x'])).toEqual({ paths: [] })
  expect(await launchOf(['--'])).toEqual({ paths: [] })
  expect(await launchOf(['--', 'Preuve.ZIP', root])).toEqual({ paths: [resolve('Preuve.ZIP'), root] })
  expect(await launchOf([pathToFileURL(path('corpus.yaml')).href])).toEqual({ paths: [path('corpus.yaml')] })
})

it.each([
  [['run', '--type', 'kill']],
  [['verify', 'a.zip']],
  [['frob']],
  [['--version']],
  [['-C', '.']],
  [['approve', 'g', '--reason', 'Correction: taux', '--by', 'A']],
])('runs %j as a command, with or without the launcher’s dashes', async (command) => {
  expect(await launchOf(['--no-sandbox', ...command])).toEqual({ command })
  expect(await launchOf(['--', ...command])).toEqual({ command })
})

it('takes a command’s name for the command, beside a folder of that name', async () => {
  const before = process.cwd()
  process.chdir(makeCorpus({ 'verify/corpus.yaml': '' }).root)
  const launch = await launchOf(['verify', 'a.zip']).finally(() => process.chdir(before))
  expect(launch).toEqual({ command: ['verify', 'a.zip'] })
})

it('finds the corpus around a file', async () => {
  const { root, path } = makeCorpus(shared)
  for (const file of ['', 'corpus.yaml', 'bases/2025.yaml']) expect(await corpusAround(path(file))).toBe(root)
  expect(await corpusAround(scratch())).toBeUndefined()
})

it.skipIf(process.platform === 'win32')('keeps --type= from Chromium, and passes every other argument whole', () => {
  const [folder, link] = [scratch(), join(scratch(), 'etalon')]
  cpSync('resources/packaging/etalon', join(folder, 'etalon'))
  writeFileSync(join(folder, 'etalon-app'), '#!/bin/sh\nprintf "[%s]" "$@"\n', { mode: 0o755 })
  symlinkSync(join(folder, 'etalon'), link)
  expect(execFileSync(link, ['run', '--type=kill', 'l’été *', ''], { encoding: 'utf8' })).toBe('[run][--type][kill][l’été *][]')
})
