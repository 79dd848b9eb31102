import { newSha256 } from '../datasets/canonical/sha256.ts'
import { isMap } from '../model/corpus/documents.ts'
import { byCodeUnit } from '../model/text.ts'

export const sha256 = (content: string | Uint8Array): string => newSha256().update(content).digest('hex')

/** The SHA-256 of a JSON value, whatever the order of its keys. Seals rest on it, so it never changes. */
export function hashOf(value: unknown): string {
  const sorted = (_key: string, item: unknown): unknown =>
    isMap(item) ? Object.fromEntries(Object.entries(item).toSorted((a, b) => byCodeUnit(a[0], b[0]))) : item
  return sha256(JSON.stringify(value, sorted))
}
