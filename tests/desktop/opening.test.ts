import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, test } from 'vitest'
import { root, sandboxFlags } from '../../scripts/electron-runtime.ts'
import { exported, passingCorpus, zipped } from '../evidence/archives.ts'
import { scratch } from '../support/corpus.ts'
import { Desktop, launch } from './harness.ts'

const launchAgain = ({ profile }: Desktop, path: string, cwd?: string) =>
  once(
    spawn(process.env.ETALON_ELECTRON!, [...sandboxFlags, `--user-data-dir=${profile}`, root, path], { cwd, stdio: 'ignore' }),
    'exit',
  )

async function windowFor(first: Desktop, path: string, cwd?: string) {
  const [page] = await Promise.all([first.app.waitForEvent('window'), launchAgain(first, path, cwd)])
  return new Desktop(first.app, page, first.profile)
}

test('an archive or a corpus that is opened with the executable gets a window', async () => {
  const corpus = await passingCorpus()
  const { file, files } = exported(corpus)
  const first = await launch({ corpus: corpus.root, paths: [file] })
  await first.sees('The archive is intact')
  await first.menu('close')
  await first.sees('Try the examples')

  await (await windowFor(first, 'corpus.yaml', corpus.root)).sees('Not run yet')
  await launchAgain(first, corpus.root)
  const altered = await windowFor(first, zipped({ ...files, 'data/log.txt': new Uint8Array(1) }))
  await altered.sees('data/log.txt')
  expect(first.app.windows()).toHaveLength(3)
  await (await windowFor(first, scratch())).sees('this folder holds no corpus')
})
