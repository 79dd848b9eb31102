import { readFileSync } from 'node:fs'
import { createInterface } from 'node:readline/promises'
import { Writable } from 'node:stream'
import { onFile } from '../corpus/read/files.ts'
import { decodeText } from '../datasets/text.ts'
import { cancelled } from '../messages/campaign.ts'
import { colon, evidenceWords } from '../messages/reports/evidence.ts'
import { nobodyToAsk, passphrasesDiffer } from '../messages/reports/failures.ts'
import { Problem } from '../model/failure.ts'
import type { Language, Text } from '../model/text.ts'
import { UsageProblem } from './invocation.ts'

async function typed(prompt: Text, language: Language): Promise<string> {
  const unseen = new Writable({ write: (_chunk, _encoding, done) => done() })
  const lines = createInterface({ input: process.stdin, output: unseen, terminal: true })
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

/** The first line of the file, as `openssl` takes it, or what the user types unseen: twice, for a new key. */
export async function readPassphrase(file: string | undefined, language: Language, isNew = false): Promise<string> {
  if (file !== undefined) return decodeText(onFile(file, () => readFileSync(file))).split(/\r?\n/)[0]
  if (!process.stdin.isTTY) throw new UsageProblem(nobodyToAsk)
  const passphrase = await typed(evidenceWords.passphrase, language)
  if (isNew && passphrase !== (await typed(evidenceWords.passphraseAgain, language))) throw new Problem(passphrasesDiffer)
  return passphrase
}
