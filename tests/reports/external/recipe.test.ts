import { spawnSync } from 'node:child_process'
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { census, green, inputs, scratch } from '../../support/corpus.ts'
import { BAG, exported, newKey, passingCorpus, verified } from '../../evidence/archives.ts'
import { lacks } from './programs.ts'

it.skipIf(lacks('unzip', 'sha256sum', 'openssl'))(
  'an archive is checked without Etalon, by the commands on its own page',
  async () => {
    const odd = 'datasets/Côte d’Ivoire 100%.csv'
    const corpus = await passingCorpus({ [odd]: census, 'scenarios/g.yaml': green({ inputs: { ...inputs, census: odd } }) })
    const key = newKey()
    const { file } = exported(corpus, [...key.signing, '--originals'])
    const folder = scratch()
    expect(spawnSync('unzip', ['-q', file, '-d', folder]).status).toBe(0)
    const bag = join(folder, BAG)
    const commands = [...new Set(readFileSync(join(bag, 'HOW-TO-CHECK.txt'), 'utf8').match(/(?<=^ {4})\S.*/gm))]
    const follow = () => commands.map((command) => spawnSync('sh', ['-c', command], { cwd: bag, encoding: 'utf8' }))
    const failing = () =>
      follow().flatMap(({ status }, rank) => (status === 0 ? [] : [commands[rank].split(' ').slice(0, 3).join(' ')]))

    const printed = follow()
      .map(({ stdout }) => stdout)
      .join('')
    const { digest, signer } = verified(file)
    expect(failing()).toEqual([])
    for (const text of ['data/report.html: OK', 'Signature Verified Successfully', digest, signer.key])
      expect(printed).toContain(text)
    expect(
      spawnSync('openssl', ['pkey', '-in', key.key, '-passin', `file:${key.secret}`, '-pubout'], { encoding: 'utf8' }).stdout,
    ).toBe(readFileSync(join(bag, 'signer.pem'), 'utf8'))

    appendFileSync(join(bag, 'data/log.txt'), ' ')
    writeFileSync(join(bag, 'data/signature.bin'), '')
    appendFileSync(join(bag, 'tagmanifest-sha256.txt'), '#')
    expect(failing()).toEqual(['sha256sum -c manifest-sha256.txt', expect.stringMatching(/^test/), 'openssl pkeyutl -verify'])
  },
)
