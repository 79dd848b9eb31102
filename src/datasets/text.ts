import { isUtf8 } from 'node:buffer'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

/** A byte-order mark prevails over `encoding`. Throws a RangeError for an encoding that does not exist. */
export function decodeText(bytes: Uint8Array, encoding?: string): string {
  return legacyHookDecode(bytes, encoding ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252'))
}
