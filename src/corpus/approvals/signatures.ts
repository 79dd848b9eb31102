/** The approvals, seals and archivings that one file records, even if the rest of it is invalid. */
import { posix } from 'node:path'
import { childOf, listOf, textOf } from '../../model/corpus/raw.ts'
import type { RecordedSignature, Seal } from '../../model/results/diff.ts'
import { isYaml, type Folder } from '../read/files.ts'
import { readYaml } from '../read/yaml.ts'
import { goldenPath, ownerOf, readGolden } from './golden.ts'
import { isEdited } from './signed-seal.ts'

const isSuperseded = (file: string): boolean => file.startsWith('golden/superseded/') && file.endsWith('.json')
const isGolden = (file: string): boolean => isSuperseded(file) || goldenPath(ownerOf(file)) === file

export const holdsSignatures = (file: string): boolean =>
  isGolden(file) || (/^(archive|oracles|retired\/(\d+\/)?oracles)\//.test(file) && isYaml(file))

function approvalsIn(folder: Folder, file: string): RecordedSignature[] {
  const subject = ownerOf(isSuperseded(file) ? `golden/superseded/${posix.basename(file)}` : file)
  const golden = readGolden(folder, subject, file)
  if (golden.state === 'missing') return []
  const { approvals } = golden
  const lastEdit = golden.state === 'edited' ? Infinity : approvals.findLastIndex(({ afterEdit }) => afterEdit)
  return approvals.map(({ sha256, by, at, reason }, rank) => {
    const isInForce = !isSuperseded(file) && rank === approvals.length - 1
    const standing = rank < lastEdit ? 'edited' : isInForce ? 'inForce' : 'former'
    return { kind: 'approval', subject, file, sha256, by, at, reason, standing }
  })
}

function signedIn(raw: unknown): Seal {
  const [sha256, content, by, at, reason] = ['sha256', 'content', 'by', 'at', 'reason'].map((key) =>
    textOf(childOf(raw, key)).trim(),
  )
  return { sha256, content: content || undefined, by, at, reason }
}

function signaturesInYaml(folder: Folder, file: string): RecordedSignature[] {
  const { raw } = readYaml(folder, file)
  const subject = textOf(childOf(raw, 'id')).normalize() || posix.parse(file).name
  const kind = file.startsWith('archive/') ? 'archive' : 'seal'
  const signed = listOf(childOf(raw, kind === 'seal' ? 'seals' : 'archived')).map(signedIn)
  return signed.map((each, rank) => {
    const isInForce = !file.startsWith('retired/') && rank === signed.length - 1
    const { sha256, by, at, reason } = each
    return { kind, subject, file, sha256, by, at, reason, standing: isEdited(each) ? 'edited' : isInForce ? 'inForce' : 'former' }
  })
}

/** Oldest first. Null where the file cannot be read at all. */
export function signaturesIn(folder: Folder, file: string): RecordedSignature[] | null {
  try {
    return isGolden(file) ? approvalsIn(folder, file) : signaturesInYaml(folder, file)
  } catch {
    return null
  }
}
