import { isSound, type Replay, type Verification, type Watch } from '../../model/evidence.ts'
import { readPublicKey } from '../../evidence/keys.ts'
import { replayArchive } from '../../evidence/replay/replay.ts'
import { verifyArchive } from '../../evidence/verify.ts'
import { copyToCorpus } from '../../evidence/working-copy.ts'
import { withPrivateFolder } from '../../reports/private-folder.ts'
import { created } from '../../messages/terminal.ts'
import type { Runner } from '../../runner/runner.ts'
import { exitFor, type ExitCode } from '../exit.ts'
import { watched } from '../interruption.ts'
import type { Invocation } from '../invocation.ts'
import { printJson } from '../json.ts'
import { verificationView } from '../views/verification.ts'

interface VerifyOptions {
  replay?: boolean
  publicKey?: string
  copyTo?: string
  json?: boolean
}

async function examine(
  runner: Runner,
  file: string,
  options: VerifyOptions,
  watch: Watch,
  folder?: string,
): Promise<[Verification, Replay | null]> {
  const publicKey = options.publicKey === undefined ? undefined : readPublicKey(options.publicKey)
  const { verification, contents } = await verifyArchive(file, { ...watch, publicKey, folder })
  if (!folder || !contents || !isSound(verification)) return [verification, null]
  const replay = options.replay ? (await replayArchive(runner, folder, contents, watch)).replay : null
  if (options.copyTo !== undefined) await copyToCorpus(folder, contents.index, options.copyTo)
  return [verification, replay]
}

/** Passes a sound archive whatever the verdict of its campaign. */
export async function verify({ terminal, runner }: Invocation, file: string, options: VerifyOptions): Promise<ExitCode> {
  const { copyTo } = options
  const [verification, replay] = await watched(terminal, (watch) =>
    options.replay || copyTo !== undefined
      ? withPrivateFolder((folder) => examine(runner, file, options, watch, folder))
      : examine(runner, file, options, watch),
  )
  const sound = isSound(verification)
  const copied = sound && copyTo !== undefined ? ['', created(copyTo)] : []
  await (options.json
    ? printJson(terminal, { ...verification, replay })
    : terminal.print([...verificationView(verification, replay, terminal.language), ...copied]))
  return exitFor(sound && !replay?.discrepancies.count)
}
