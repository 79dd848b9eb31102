import { openSync, readFileSync } from 'node:fs'
import { createInterface } from 'node:readline/promises'
import { Writable } from 'node:stream'
import { ReadStream } from 'node:tty'
import { onFile } from '../corpus/read/files.ts'
import { decodeText } from '../datasets/text.ts'
import { cancelled } from '../messages/campaign.ts'
import { colon, evidenceWords } from '../messages/reports/evidence.ts'
import { nobodyToAsk, passphrasesDiffer } from '../messages/reports/failures.ts'
import { Problem } from '../model/failure.ts'
import type { Language, Text } from '../model/text.ts'
import { UsageProblem } from './invocation.ts'

/** On Windows, Electron's standard input is always empty, so the console is opened by name: for writing too, or it would echo. */
function keyboard(): ReadStream {
  if (process.stdin.isTTY) return process.stdin
  if (process.platform !== 'win32' || !process.versions.electron) throw new UsageProblem(nobodyToAsk)
  try {
    return new ReadStream(openSync('\\\\.\\CONIN$', 'r+'))
  } catch {
    throw new UsageProblem(nobodyToAsk)
  }
}

async function typed(input: ReadStream, prompt: Text, language: Language): Promise<string> {
  const unseen = new Writable({ write: (_chunk, _encoding, done) => done() })
  const lines = createInterface({ input, output: unseen, terminal: true })
  process.stderr.write(prompt[language] + colon[language])
  try {
    return await new Promise((resolve, reject) => {
      lines.once('line', resolve).once('close', () => reject(new Problem(cancelled)))
    })
  } finally {
    lines.close()
    process.stderr.write('\n')
  }
}

/** Outside Windows, `openssl` keeps the carriage return of a line. A new key does too, so that the same file opens it there. */
function firstLine(file: string, isNew: boolean): string {
  const [line] = decodeText(onFile(file, () => readFileSync(file))).split('\n')
  const passphrase = line.replace(/\r$/, '')
  return isNew && passphrase !== '' && process.platform !== 'win32' ? line : passphrase
}

/** The first line of the file, or what the user types unseen: twice, for a new key. */
export async function readPassphrase(file: string | undefined, language: Language, isNew = false): Promise<string> {
  if (file !== undefined) return firstLine(file, isNew)
  const input = keyboard()
  try {
    const passphrase = await typed(input, evidenceWords.passphrase, language)
    if (isNew && passphrase !== (await typed(input, evidenceWords.passphraseAgain, language)))
      throw new Problem(passphrasesDiffer)
    return passphrase
  } finally {
    input.destroy()
  }
}
