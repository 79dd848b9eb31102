/** A seal's hash covers who signed it, when and why, beside the content that it vouches for. */
import type { Seal, Signed } from '../../model/results/diff.ts'
import { hashOf } from '../hash.ts'

/** An editor may fold a long reason, or store its accents in another form. */
const plain = (text: string): string => text.normalize().replace(/\s+/g, ' ').trim()

/** Takes the hash of the content, as it was signed. */
export function sealOf({ sha256: content, by, at, reason }: Signed): Seal {
  return { sha256: hashOf({ content, by: plain(by), at, reason: plain(reason) }), content, by, at, reason }
}

/** A seal of 0.1.0 has no `content`: its hash is that of the content alone. */
const contentOf = ({ content, sha256 }: Seal): string => content ?? sha256

export const isEdited = (seal: Seal): boolean =>
  seal.content !== undefined && sealOf({ ...seal, sha256: seal.content }).sha256 !== seal.sha256

export const vouchesFor = (seal: Seal | undefined, content: string): boolean =>
  seal !== undefined && contentOf(seal) === content && !isEdited(seal)
