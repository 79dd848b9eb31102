/** A full path typed in a manifest is an error, and names an account or a server that evidence must not give away. */
import { posix } from 'node:path'

/** Still a full path, so still an error on replay. */
export const HIDDEN_FOLDER = '/…/'

/** A document's text without the folder of `path`, whichever way its slashes lean. */
export function withoutFolderOf(path: string, text: string): string {
  const names = posix.dirname(path).split('/').filter(Boolean)
  const slashes = String.raw`[\\/]+`
  const folder = names.map((name) => name.replace(/[$()*+.?[\]^{|}]/g, '\\$&').replaceAll("'", "'+")).join(slashes)
  const root = path.startsWith('/') ? slashes : ''
  return names.length === 0
    ? text
    : text.replace(new RegExp(String.raw`(?<![\w.\\/-])${root}${folder}${slashes}`, 'g'), HIDDEN_FOLDER)
}
