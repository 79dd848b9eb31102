/** Someone else's archive, unpacked to a private folder for as long as it is the window's corpus. */
import { basename, join } from 'node:path'
import { archiveLost } from '../../messages/app/evidence.ts'
import type { Verification } from '../../model/evidence.ts'
import { Problem } from '../../model/failure.ts'
import type { ArchiveView } from '../../model/ipc/evidence.ts'
import { keyFingerprint, readPublicKey } from '../../evidence/keys.ts'
import { replayArchive } from '../../evidence/replay/replay.ts'
import { verifyArchive, type Contents } from '../../evidence/verify.ts'
import { copyToCorpus } from '../../evidence/working-copy.ts'
import type { Dossier } from '../../reports/dossier.ts'
import { makePrivateFolder, removeFolder } from '../../reports/private-folder.ts'
import type { ServiceContext } from '../context.ts'
import { marked } from '../exam/marked.ts'
import { archivedStrength } from './coverage.ts'
import { watchOf } from './watch.ts'

interface Opened extends ArchiveView {
  folder: string
  contents: Contents
}

/** By the root of its corpus. */
const opened = new Map<string, Opened>()

function current({ corpus }: ServiceContext): Opened {
  const archive = opened.get(corpus.root)
  if (!archive) throw new Problem(archiveLost)
  return archive
}

export async function openArchive(file: string, context: ServiceContext): Promise<Verification> {
  const folder = await makePrivateFolder()
  const root = join(folder, 'corpus')
  const discard = async (): Promise<void> => {
    opened.delete(root)
    await removeFolder(folder).catch(() => {})
  }
  try {
    const { verification, contents } = await verifyArchive(file, { ...watchOf(context), folder })
    if (contents) {
      opened.set(root, { folder, contents, verification, replay: null })
      await context.open({ root, archive: basename(file) })
      if (contents.strength) archivedStrength.set(context.workspace, contents.strength)
      context.workspace.signal.addEventListener('abort', () => void discard())
    } else await discard()
    return verification
  } catch (error) {
    await discard()
    throw error
  }
}

export function viewArchive(context: ServiceContext): ArchiveView {
  const { verification, replay } = current(context)
  return { verification, replay }
}

/** The signature was checked against the archive's own key as it was opened: what is left is whose key that is. */
export function checkSigner(keyFile: string, context: ServiceContext): void {
  const { signer } = current(context).verification
  const given = keyFingerprint(readPublicKey(keyFile))
  signer.expected = true
  if (signer.key) signer.state = signer.key === given ? 'trusted' : 'other'
  context.workspace.announce()
}

export async function replay(context: ServiceContext): Promise<void> {
  const archive = current(context)
  const { board, announce } = context.workspace
  const since = board.revision
  const replayed = await replayArchive(context.runner, archive.folder, archive.contents, watchOf(context))
  archive.replay = replayed.replay
  const { campaign } = replayed
  if (campaign.examinee) marked.set(context.workspace, { campaign })
  else for (const outcome of campaign.outcomes) board.record(outcome, since)
  announce()
}

/** What a report says of the archive that it is saved from, which is replayed first if need be. */
export async function archiveOfReport(context: ServiceContext): Promise<Dossier['archive']> {
  const archive = opened.get(context.corpus.root)
  if (!archive) return undefined
  if (!archive.replay) await replay(context)
  return { digest: archive.verification.digest!, replay: archive.replay! }
}

export async function copyArchive(directory: string, context: ServiceContext): Promise<void> {
  const { folder, contents } = current(context)
  const { root } = await copyToCorpus(folder, contents.index, directory)
  await context.open({ root })
}
