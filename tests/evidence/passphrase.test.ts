import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { readPrivateKey } from '../../src/evidence/keys.ts'
import { lacks } from '../reports/external/programs.ts'
import { etalon } from '../support/command.ts'
import { scratch } from '../support/corpus.ts'

function files(line) {
  const folder = scratch()
  writeFileSync(join(folder, 'phrase.txt'), line)
  return { key: join(folder, 'key.pem'), secret: join(folder, 'phrase.txt') }
}

const openssl = (...args) => spawnSync('openssl', args).status

it.skipIf(process.platform === 'win32' || lacks('openssl')).each(['\n', '\r\n', ''])(
  'shares keys with openssl through a file that ends in %j, and opens them with the passphrase as typed',
  async (ending) => {
    const { key, secret } = files(`trois mots${ending}`)
    expect(etalon(['keygen', key, '--passphrase-file', secret]).status).toBe(0)
    expect(openssl('pkey', '-in', key, '-passin', `file:${secret}`, '-noout')).toBe(0)
    expect(openssl('genpkey', '-algorithm', 'ed25519', '-aes256', '-pass', `file:${secret}`, '-out', `${key}2`)).toBe(0)
    for (const file of [key, `${key}2`]) {
      expect((await readPrivateKey(file, () => 'trois mots')).type).toBe('private')
      await expect(readPrivateKey(file, () => 'trois mot')).rejects.toThrow(/passphrase is wrong/)
    }
  },
)

it('takes an empty line from Windows for no passphrase', () => {
  const { key, secret } = files('\r\n')
  expect(etalon(['keygen', key, '--passphrase-file', secret])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('passphrase'),
  })
})
