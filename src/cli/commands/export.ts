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
import { examination } from '../examinee.ts'
import { exitFor, type ExitCode } from '../exit.ts'
import { watched } from '../interruption.ts'
import { namesExaminee, UsageProblem, type ExamineeOptions, type Invocation } from '../invocation.ts'
import { readPassphrase } from '../passphrase.ts'
import { Session } from '../session.ts'
import { campaignView } from '../views/campaign.ts'
import { indent } from '../views/layout.ts'

interface ExportOptions extends ExamineeOptions {
  key?: string
  passphraseFile?: string
  originals?: boolean
  keepNames?: boolean
  strength?: boolean
}

export async function exportEvidence(invocation: Invocation, file: string, options: ExportOptions): Promise<ExitCode> {
  if (!/\.zip$/i.test(file)) throw new UsageProblem(notAZipName(file))
  if (options.passphraseFile !== undefined && options.key === undefined) throw new UsageProblem(passphraseWithoutKey)
  const session = new Session(invocation)
  const { terminal, runner, corpus } = session
  const respondent = namesExaminee(options) ? (await examination(session, options, session.entries)).respondent : undefined
  const { language } = terminal
  const { originals = false, keepNames = false, strength = false } = options
  const key =
    options.key === undefined
      ? undefined
      : await readPrivateKey(options.key, () => readPassphrase(options.passphraseFile, language))
  const { campaign, inventory, digest } = await watched(terminal, (watch) =>
    exportArchive(runner, corpus, file, { ...watch, language, originals, keepNames, strength, key, respondent }),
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
