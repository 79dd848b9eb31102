import {
  colon,
  evidenceWords as words,
  leftOutFiles,
  signerStates,
  wordPersonalData,
  written,
} from '../../messages/reports/evidence.ts'
import { notAZipName, passphraseWithoutKey } from '../../messages/reports/failures.ts'
import { privacyWords, wordNames } from '../../messages/reports/privacy.ts'
import { exportArchive } from '../../evidence/export.ts'
import { readPrivateKey } from '../../evidence/keys.ts'
import { exitFor, type ExitCode } from '../exit.ts'
import { watched } from '../interruption.ts'
import { UsageProblem, type Invocation } from '../invocation.ts'
import { readPassphrase } from '../passphrase.ts'
import { Session } from '../session.ts'
import { campaignView } from '../views/campaign.ts'
import { indent } from '../views/layout.ts'

interface ExportOptions {
  key?: string
  passphraseFile?: string
  originals?: boolean
  keepNames?: boolean
  strength?: boolean
}

export async function exportEvidence(invocation: Invocation, file: string, options: ExportOptions): Promise<ExitCode> {
  if (!/\.zip$/i.test(file)) throw new UsageProblem(notAZipName(file))
  if (options.passphraseFile !== undefined && options.key === undefined) throw new UsageProblem(passphraseWithoutKey)
  const { terminal, runner, corpus } = new Session(invocation)
  const { language } = terminal
  const { originals = false, keepNames = false, strength = false } = options
  const key =
    options.key === undefined
      ? undefined
      : await readPrivateKey(options.key, () => readPassphrase(options.passphraseFile, language))
  const { campaign, inventory, digest } = await watched(terminal, (watch) =>
    exportArchive(runner, corpus, file, { ...watch, language, originals, keepNames, strength, key }),
  )
  const held = [
    key ? words.signed : signerStates.unsigned,
    wordPersonalData(inventory),
    ...(inventory.names.count > 0 ? [wordNames(inventory.names)] : []),
    ...(inventory.names.count > 0 && !inventory.names.kept ? [privacyWords.howToKeepNames] : []),
    originals ? words.withOriginals : words.columnsOnly,
    ...(originals || inventory.unreadable.length === 0 ? [] : [leftOutFiles(inventory.unreadable)]),
  ]
  await terminal.print([
    ...campaignView(corpus.name, campaign, language),
    '',
    { text: written(file)[language], style: 'bold' },
    ...indent(held.map((text) => text[language])),
    words.digest[language] + colon[language] + digest,
    words.passOn,
  ])
  return exitFor(campaign.verdict === 'passed')
}
