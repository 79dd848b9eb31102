/** Archives made by the built command, and ways to alter them. */
import { createHash } from 'node:crypto'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { expect } from 'vitest'
import { etalon } from '../support/command.ts'
import { green, kill, makeCorpus, oracle, scratch, shared } from '../support/corpus.ts'
import { approved, sealed } from '../support/in-process.ts'

export const BAG = 'etalon-evidence/'
export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex')

/** An approved green and a sealed kill. */
export async function passingCorpus(files = {}) {
  const corpus = makeCorpus({
    ...shared,
    'scenarios/g.yaml': green(),
    'scenarios/k.yaml': kill,
    'oracles/K.yaml': oracle,
    ...files,
  })
  await approved(corpus, 'g')
  await sealed(corpus)
  return corpus
}

/** Calls the command with a temporary folder of its own, to see what it leaves there. */
export function isolated() {
  const temporary = join(scratch(), 'tmp')
  mkdirSync(temporary)
  const env = { ...process.env, TMPDIR: temporary, TEMP: temporary, TMP: temporary }
  return { temporary, env, etalon: (args) => etalon(args, { env }) }
}

export function exported(corpus, args = [], status = 0) {
  const file = join(scratch(), 'preuve é.zip')
  const run = etalon(['export', file, '-C', corpus.root, ...args])
  expect(run, run.stderr + run.stdout).toMatchObject({ status })
  return { file, stdout: run.stdout, files: filesOf(file) }
}

export function newKey(passphrase = 'trois mots secrets') {
  const folder = scratch()
  const [key, secret] = [join(folder, 'clé.pem'), join(folder, 'phrase.txt')]
  writeFileSync(secret, `${passphrase}\n`)
  const { status, stdout } = etalon(['keygen', key, '--passphrase-file', secret])
  expect(status).toBe(0)
  return { key, secret, stdout, signing: ['--key', key, '--passphrase-file', secret], trusting: ['--public-key', `${key}.pub`] }
}

export const filesOf = (file) =>
  Object.fromEntries(Object.entries(unzipSync(readFileSync(file))).map(([name, bytes]) => [name.slice(BAG.length), bytes]))

export function saved(bytes) {
  const file = join(scratch(), 'altered.zip')
  writeFileSync(file, bytes)
  return file
}

export const zipped = (files, prefix = BAG) =>
  saved(zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [prefix + name, content]))))

export function edited(files, name, before, after) {
  const text = strFromU8(files[name])
  expect(text.replace(before, after)).not.toBe(text)
  return { ...files, [name]: strToU8(text.replace(before, after)) }
}

/** Lists the files' new hashes, as someone who meant to hide a change would. */
export function rehashed(files) {
  const result = { ...files }
  const list = (wanted) =>
    strToU8(
      Object.keys(result)
        .filter(wanted)
        .map((name) => `${sha256(result[name])}  ${name}\n`)
        .join(''),
    )
  result['manifest-sha256.txt'] = list((name) => name.startsWith('data/'))
  result['tagmanifest-sha256.txt'] = list((name) => !/^(data\/|tagmanifest|signature)/.test(name))
  return result
}

export function verified(file, ...args) {
  const { status, json } = etalon(['verify', file, '--json', ...args])
  return { status, ...json() }
}
