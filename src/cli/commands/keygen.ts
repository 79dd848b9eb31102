import { colon, evidenceWords, keyMade } from '../../messages/reports/evidence.ts'
import { makeKey } from '../../evidence/keys.ts'
import { exit, type ExitCode } from '../exit.ts'
import type { Invocation } from '../invocation.ts'
import { readPassphrase } from '../passphrase.ts'

export async function keygen(
  { terminal }: Invocation,
  file: string,
  { passphraseFile }: { passphraseFile?: string },
): Promise<ExitCode> {
  const { language } = terminal
  const { publicFile, fingerprint } = makeKey(file, await readPassphrase(passphraseFile, language, true))
  await terminal.print([keyMade(file, publicFile), evidenceWords.key[language] + colon[language] + fingerprint])
  return exit.passed
}
