/** Working folders that only this account can read. They hold personal data, so none outlives its program for long. */
import { readdirSync, rmSync } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { failuresOf } from '../messages/failures.ts'
import { inBoth } from '../messages/format.ts'
import { Problem } from '../model/failure.ts'
import { realPath } from '../corpus/read/paths.ts'
import { hasEnded } from '../corpus/whole-file.ts'

const removal = { recursive: true, force: true, maxRetries: 5 }

export const removeFolder = (folder: string): Promise<void> => rm(folder, removal)

function sweep(isAbandoned: (owner: number) => boolean): void {
  for (const name of readdirSync(tmpdir())) {
    const owner = /^etalon-private-(\d+)-\w{6}$/.exec(name)?.[1]
    try {
      if (owner && isAbandoned(Number(owner))) rmSync(join(tmpdir(), name), removal)
    } catch {
      // It is another account's, or still in use: a later sweep will see to it.
    }
  }
}

/** For the app, whose utility processes are stopped outright: their folders are marked as its own, and go when this is called back. */
export function adoptPrivateFolders(): () => void {
  process.env.ETALON_APP_PID = String(process.pid)
  return () => sweep((owner) => owner === process.pid || hasEnded(owner))
}

/** Folders left by a killed program are removed on the way. */
export async function makePrivateFolder(): Promise<string> {
  sweep(hasEnded)
  return realPath(await mkdtemp(join(tmpdir(), `etalon-private-${process.env.ETALON_APP_PID ?? process.pid}-`)))
}

/** A worker does not say which disk is full, and the user would think of the one that they chose. */
export function blameTemporaryDisk(error: unknown): never {
  const [{ code, file, text }] = failuresOf(error)
  if (code !== 'disk_full' || !file) throw error
  throw new Problem({ code, file: tmpdir(), text: inBoth((language) => text[language].replace(file, tmpdir)) })
}

export async function withPrivateFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await makePrivateFolder()
  try {
    return await work(folder)
  } catch (error) {
    throw new Problem(...failuresOf(error, tmpdir()))
  } finally {
    await removeFolder(folder)
  }
}
