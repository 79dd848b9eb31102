import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { strFromU8 } from 'fflate'
import { describe, expect, it } from 'vitest'
import { openCorpus } from '../../src/corpus/corpus.ts'
import { ReadCache, Reader } from '../../src/corpus/read/reader.ts'
import { takeSnapshot } from '../../src/evidence/snapshot/copy.ts'
import { command, etalon } from '../support/command.ts'
import { basis, census, green, inputs, largeCensus, makeCorpus, oracle, scratch, shared } from '../support/corpus.ts'
import { exported, isolated, passingCorpus, sha256, verified } from './archives.ts'

const named = census.replace('id,', 'Nom,IBAN,id,').replace(/\n(?=.)/g, '\nKOUASSI,CI93CI0080111301,')
const positive = { assertions: [{ path: 'totals.dbo', op: 'gt', value: 0 }] }
const valuing = (id, changes) => green({ id, inputs: { ...inputs, ...changes }, expect: positive })
const everything = (files) =>
  Object.entries(files)
    .flatMap(([name, bytes]) => [name, strFromU8(bytes)])
    .join('\n')
const statuses = (files) => JSON.parse(strFromU8(files['data/campaign.json'])).outcomes.map(({ id, status }) => `${id} ${status}`)

describe('an archive', () => {
  it('holds the columns read and nothing else about people, files or the machine', async () => {
    const corpus = await passingCorpus({
      'datasets/2025.csv': `Paie de Mme TITULAIRE\n${named}`,
      'datasets/2025.csv.yaml': '# Vu avec M. COMMENTAIRE\ndate_order: dmy\n',
      'datasets/unused.csv': 'INUTILE',
      'bases/unused.yaml': '# INUTILE',
      'oracles/unused.yaml': { ...oracle, id: 'INUTILE' },
      'notes.txt': 'INUTILE',
    })
    const { file, files, stdout } = exported(corpus)
    const text = everything(files)
    for (const secret of ['KOUASSI', 'CI93', 'TITULAIRE', 'COMMENTAIRE', 'INUTILE', 'unused', corpus.root, 'etalon-private']) {
      expect(text).not.toContain(secret)
    }
    expect(text).toContain('Columns not read: “Nom”, “IBAN”.')
    expect(text).toContain(sha256(readFileSync(corpus.path('datasets/2025.csv'))))
    expect(stdout).toContain(sha256(files['tagmanifest-sha256.txt']))
    expect(verified(file, '--replay')).toMatchObject({ status: 0, replay: { scenarios: 2, employees: 4, originals: 0 } })
  })

  it('leaves out what cannot be read, whose scenarios are still errors on replay', async () => {
    const outside = join(scratch(), 'outside.yaml')
    writeFileSync(outside, 'id: DEHORS')
    const corpus = await passingCorpus({
      'datasets/vague.csv': named.replace('monthly_salary', 'Salaire'),
      'datasets/paie.csv': named,
      'scenarios/vague.yaml': valuing('vague', { census: 'datasets/vague.csv' }),
      'scenarios/mixed-up.yaml': valuing('mixed-up', { basis: 'datasets/paie.csv' }),
      'scenarios/paie.csv': named,
    })
    symlinkSync(outside, corpus.path('scenarios/link.yaml'))
    corpus.write('oracles/twin.yaml', oracle)
    const { file, files, stdout } = exported(corpus, [], 1)
    expect(everything(files)).not.toMatch(/KOUASSI|IBAN|DEHORS/)
    expect(statuses(files)).toEqual(['g passed', 'k error', 'link.yaml error', 'mixed-up error', 'paie.csv error', 'vague error'])
    expect(stdout).toContain('“Salaire”')
    expect(strFromU8(files['data/report.html'])).toContain('datasets/vague.csv: the unit of this file’s amounts')
    expect(verified(file, '--replay')).toMatchObject({
      status: 0,
      summary: { verdict: 'failed' },
      replay: { discrepancies: { count: 0 } },
    })
  })

  it('gives any name a plain one, and a working copy gets the true ones back', async () => {
    const names = ['datasets/Côte d’Ivoire 100%.csv', 'datasets/Cote d_Ivoire 100_.csv', 'datasets/élan/人事.csv']
    const corpus = await passingCorpus(
      Object.fromEntries(
        names.flatMap((name, rank) => [
          [name, census.replace('400000', `40000${rank}`)],
          [`scenarios/été ${rank}.yaml`, valuing(`s${rank}`, { census: name })],
        ]),
      ),
    )
    const { file, files } = exported(corpus, ['--originals'])
    expect(Object.keys(files).filter((name) => !/^[\w./+-]+$/.test(name))).toEqual([])
    const copy = join(scratch(), 'copie')
    expect(verified(file, '--replay', '--copy-to', copy)).toMatchObject({ status: 0, replay: { originals: 4 } })
    for (const name of names) expect(readFileSync(join(copy, name), 'utf8')).toBe(corpus.read(name))
    expect(etalon(['run', '-C', copy]).status).toBe(0)
  })

  it('gives a working copy in which seals and goldens hold without the originals, until a rate moves', async () => {
    const copy = join(scratch(), 'copy')
    verified(exported(await passingCorpus()).file, '--copy-to', copy)
    expect(existsSync(join(copy, 'datasets/2025.csv'))).toBe(false)
    expect(verified(exported({ root: copy }).file, '--replay').status).toBe(0)
    writeFileSync(join(copy, 'bases/2025.yaml'), JSON.stringify({ ...basis, discount: '5%' }, null, 1))
    expect(etalon(['run', '-C', copy]).stdout).toContain('6% → 5%')
  })

  it('writes nothing outside its own folder for a path that leaves the corpus and comes back', async () => {
    const corpus = await passingCorpus()
    corpus.write('scenarios/round.yaml', valuing('round', { census: `../${basename(corpus.root)}/datasets/2025.csv` }))
    const { files } = exported(corpus, [], 1)
    expect(statuses(files)).toContain('round error')
    expect(Object.keys(files).filter((name) => name.includes('2025.csv'))).toEqual(['data/corpus/datasets/2025.csv.census.json'])
  })

  it.each(['C:\\Users\\COMPTE (2)\\paie.csv', '\\\\COMPTE\\rh\\paie.csv', '/home/COMPTE/paie.csv'])(
    'hides the folder of %s, typed in a manifest',
    async (path) => {
      const { file, files } = exported(await passingCorpus({ 'scenarios/far.yaml': valuing('far', { census: path }) }), [], 1)
      expect(everything(files)).not.toContain('COMPTE')
      expect(strFromU8(files['data/report.html'])).toContain('/…/paie.csv: this path leads outside')
      expect(verified(file, '--replay').status).toBe(0)
    },
  )

  it('claims no full coverage where the requirements cannot be read, or are misnamed', async () => {
    const outside = join(scratch(), 'requirements.yaml')
    writeFileSync(outside, '- {id: R, text: Turnover, reference: IAS 19 §76}')
    const linked = await passingCorpus()
    symlinkSync(outside, linked.path('requirements.yaml'))
    for (const corpus of [linked, await passingCorpus({ 'requirements.yaml.txt': readFileSync(outside) })]) {
      expect(etalon(['coverage', '-C', corpus.root]).status).toBe(1)
      expect(JSON.parse(strFromU8(exported(corpus).files['data/coverage.json'])).complete).toBe(false)
    }
  })

  it('does not say that it leaves out an unreadable original which it holds', async () => {
    const corpus = makeCorpus({ ...shared, 'datasets/2025.csv': 'a,b\n1,2\n', 'scenarios/g.yaml': green() })
    const { files } = exported(corpus, ['--originals'], 1)
    expect(files).toHaveProperty(['data/originals/datasets/2025.csv'])
    expect(strFromU8(files['data/report.html'])).not.toContain('left out of the archive')
  })

  it('counts goldens and typed rows among the personal data', async () => {
    expect(exported(await passingCorpus()).stdout).toContain('3 rows, in 1 file; 1 golden; 1 manifest or oracle')
  })

  it('is written for an empty corpus too, which fails', () => {
    const { file } = exported(makeCorpus(), [], 1)
    expect(verified(file, '--replay')).toMatchObject({ status: 0, summary: { verdict: 'failed' } })
  })
})

describe('an export', () => {
  it.each(['datasets/2025.csv', 'bases/2025.yaml', 'scenarios/g.yaml', 'scenarios/new.yaml', 'golden/g.json'])(
    'refuses a snapshot during which %s changes',
    async (file) => {
      const corpus = await passingCorpus()
      class Meddling extends ReadCache {
        override async dataset(key, read) {
          const dataset = await super.dataset(key, read)
          appendFileSync(corpus.path(file), '\n')
          return dataset
        }
      }
      const taking = takeSnapshot(new Reader(openCorpus(corpus.root), new Meddling()), {
        folder: scratch(),
        originals: false,
        language: 'en',
      })
      await expect(taking).rejects.toMatchObject({ failures: [{ code: 'changed_during_export', file }] })
    },
  )

  it('leaves nothing behind, whether it succeeds or fails', async () => {
    const { root } = await passingCorpus()
    const { temporary, etalon: call } = isolated()
    const outbox = scratch()
    expect(call(['export', join(outbox, 'absent', 'a.zip'), '-C', root])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no such folder'),
    })
    expect(call(['export', join(outbox, 'a.txt'), '-C', root]).status).toBe(2)
    expect(call(['export', join(outbox, 'a.zip'), '-C', root]).status).toBe(0)
    expect(call(['verify', join(outbox, 'a.zip'), '--replay']).status).toBe(0)
    expect([readdirSync(outbox), readdirSync(temporary)]).toEqual([['a.zip'], []])
  })

  it.skipIf(process.platform === 'win32')('keeps the earlier archive when it is interrupted', async () => {
    const corpus = makeCorpus({ ...shared, 'datasets/2025.csv': largeCensus(200_000), 'scenarios/g.yaml': valuing('g') })
    const { temporary, env } = isolated()
    const outbox = scratch()
    const earlier = readFileSync(exported(makeCorpus(), [], 1).file)
    writeFileSync(join(outbox, 'a.zip'), earlier)
    const child = spawn(process.execPath, [command, 'export', join(outbox, 'a.zip'), '-C', corpus.root], { env, stdio: 'ignore' })
    await expect.poll(() => readdirSync(temporary).length, { interval: 5, timeout: 60_000 }).toBe(1)
    // Until it packs, even a kill would leave nothing beside the archive.
    expect(readdirSync(outbox)).toEqual(['a.zip'])
    child.kill('SIGINT')
    expect(await once(child, 'exit')).toEqual([1, null])
    expect([readdirSync(outbox), readdirSync(temporary)]).toEqual([['a.zip'], []])
    expect(readFileSync(join(outbox, 'a.zip'))).toEqual(earlier)
  })
})
