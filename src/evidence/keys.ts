/** Ed25519 keys, in the PEM forms that `openssl` reads and writes. */
import { createPrivateKey, createPublicKey, generateKeyPairSync, type KeyObject } from 'node:crypto'
import { existsSync, readFileSync, rmSync, statSync } from 'node:fs'
import { onFile } from '../corpus/read/files.ts'
import { sha256 } from '../corpus/hash.ts'
import { writeWholeSync } from '../corpus/whole-file.ts'
import { keyExists, needsPassphrase, notAPrivateKey, notAPublicKey, wrongPassphrase } from '../messages/reports/failures.ts'
import { Problem } from '../model/failure.ts'

const MOST_KEY_BYTES = 2 ** 16

export const keyFingerprint = (publicKey: KeyObject): string => sha256(publicKey.export({ type: 'spki', format: 'der' }))
export const publicPem = (key: KeyObject): string => createPublicKey(key).export({ type: 'spki', format: 'pem' }) as string

/** Writes the private key, under its passphrase, and the public key beside it. A key that is lost cannot be made again, so none is replaced. */
export function makeKey(file: string, passphrase: string): { publicFile: string; fingerprint: string } {
  if (passphrase === '') throw new Problem(needsPassphrase)
  const publicFile = `${file}.pub`
  const taken = [file, publicFile].find((path) => existsSync(path))
  if (taken) throw new Problem(keyExists(taken))
  const { privateKey, publicKey } = generateKeyPairSync('ed25519')
  const locked = privateKey.export({ type: 'pkcs8', format: 'pem', cipher: 'aes-256-cbc', passphrase })
  writeWholeSync(file, locked, 0o600)
  try {
    writeWholeSync(publicFile, publicPem(privateKey))
  } catch (error) {
    rmSync(file)
    throw error
  }
  return { publicFile, fingerprint: keyFingerprint(publicKey) }
}

const readPem = (file: string): string =>
  onFile(file, () => (statSync(file).size > MOST_KEY_BYTES ? '' : readFileSync(file, 'utf8')))

function ed25519(open: () => KeyObject): KeyObject | null {
  try {
    const key = open()
    return key.asymmetricKeyType === 'ed25519' ? key : null
  } catch {
    return null
  }
}

export const parsePublicKey = (pem: string): KeyObject | null => ed25519(() => createPublicKey(pem))

export function readPublicKey(file: string): KeyObject {
  const key = parsePublicKey(readPem(file))
  if (!key) throw new Problem(notAPublicKey(file))
  return key
}

/** The passphrase is asked for only if the key has one. */
export async function readPrivateKey(file: string, ask: () => string | Promise<string>): Promise<KeyObject> {
  const pem = readPem(file)
  const passphrase = pem.includes('BEGIN ENCRYPTED PRIVATE KEY') ? await ask() : undefined
  const opened = (secret?: string): KeyObject | null => ed25519(() => createPrivateKey({ key: pem, passphrase: secret }))
  // Outside Windows, `openssl` and `keygen` lock a key with the carriage return that ends a line of a Windows file.
  const key = opened(passphrase) ?? opened(`${passphrase}\r`)
  if (!key) throw new Problem(passphrase === undefined ? notAPrivateKey(file) : wrongPassphrase(file))
  return key
}
