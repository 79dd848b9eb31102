/** Under a limit on the size of files, the system writes what fits and says so, as it does on a disk that fills up. */
import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { exported, isolated, passingCorpus } from '../evidence/archives.ts'
import { command, etalon, signature } from '../support/command.ts'
import { largeCensus, oracle, scratch } from '../support/corpus.ts'
import { contentsOf, hasPrlimit } from '../support/disk.ts'

/** Expects a clear error, that the folder is as it was, and that the same command works once there is room. */
function cutShort(bytes, args, folder) {
  const before = contentsOf(folder)
  const { temporary, env } = isolated()
  const limited = [`--fsize=${bytes}`, process.execPath, command, '--lang', 'en', ...args]
  const { status, stdout, stderr } = spawnSync('prlimit', limited, { encoding: 'utf8', env })
  expect([status, stdout + stderr]).toEqual([1, expect.stringContaining('larger than this disk')])
  expect(contentsOf(folder)).toEqual(before)
  expect(readdirSync(temporary)).toEqual([])
  expect(etalon(args).status).toBe(0)
}

const large = () => passingCorpus({ 'datasets/2025.csv': largeCensus(100) })

describe.skipIf(!hasPrlimit)('a write that is cut short', () => {
  it('leaves an oracle as it was', async () => {
    const corpus = await passingCorpus()
    corpus.write('oracles/K.yaml', { ...oracle, derivation: '20 × 0.5 × 1000 × 10/20 = 5000. '.repeat(200) })
    cutShort(4096, ['seal', 'K', '-C', corpus.root, ...signature], corpus.root)
  })

  it('leaves a golden as it was', async () => {
    const corpus = await large()
    corpus.replace('bases/2025.yaml', '6%', '5%')
    cutShort(4096, ['approve', 'g', '-C', corpus.root, ...signature], corpus.root)
  })

  it.each([[[]], [['--empty']]])('leaves the folder of init %s empty', (flags) => {
    const folder = scratch()
    cutShort(1024, ['init', folder, ...flags], folder)
  })

  it('leaves no half of a key', () => {
    const folder = scratch()
    cutShort(100, ['keygen', join(folder, 'key.pem'), '--passphrase-file', 'package.json'], folder)
  })

  it.each(['run --html', 'run --junit', 'show g --xlsx', 'show g --employee E1 --xlsx', 'export'])(
    'leaves the earlier file of %s',
    async (words) => {
      const folder = scratch()
      const args = [...words.split(' '), join(folder, 'out.zip'), '-C', (await large()).root]
      expect(etalon(args).status).toBe(0)
      cutShort(300, args, folder)
    },
  )

  it('leaves no archive where only the last file is too large', async () => {
    const corpus = await passingCorpus({ 'scenarios/noise.yaml': '' })
    const noise = (id) => `# ${crypto.getRandomValues(Buffer.alloc(30_000)).toString('hex')}\nid: ${id}\n`
    for (const id of ['noise', 'b', 'c'])
      corpus.write(`scenarios/${id}.yaml`, corpus.read('scenarios/k.yaml').replace('id: k\n', noise(id)))
    const folder = scratch()
    cutShort(70_000, ['export', join(folder, 'a.zip'), '-C', corpus.root], folder)
  })

  it('gives no verdict on an archive that was half unpacked', async () => {
    cutShort(4096, ['verify', exported(await large()).file, '--replay'], scratch())
  })

  it('leaves no half of a working copy', async () => {
    const { file, files } = exported(await passingCorpus())
    const unpacked = Object.entries(files).filter(([name]) => /^data\/(corpus|results)\//.test(name))
    const largest = Math.max(...unpacked.map(([, bytes]) => bytes.length))
    expect(readFileSync('schemas/manifest.schema.json').length).toBeGreaterThan(largest)
    const folder = scratch()
    cutShort(largest, ['verify', file, '--copy-to', folder], folder)
  })
})
