/** Settings under a name that is nearly right would be passed over, and their corrections with them. */
import { dirname, posix } from 'node:path'
import { straySettings } from '../../messages/datasets/files.ts'
import { settingsSchema } from '../../model/datasets/settings.ts'
import { Problem } from '../../model/failure.ts'
import { readDocument } from '../corpus.ts'
import { locate, type Folder } from './files.ts'
import { knownName, namesIn, pathKey } from './paths.ts'

function holdsSettings(folder: Folder, file: string): boolean {
  try {
    return Object.keys(readDocument(folder, file, settingsSchema)).length > 0
  } catch (error) {
    if (error instanceof Problem) return false
    throw error
  }
}

/** Beside settings that are read, only a second file with the other extension is refused: the rest are copies. */
export function refuseStraySettings(folder: Folder, path: string): void {
  const { dir, base, name: stem } = posix.parse(path)
  const [own, ownStem] = [pathKey(base), pathKey(stem)]
  const names = namesIn(dirname(locate(folder, path)))
  const beside = (key: string): string => posix.join(dir, knownName(names.get(key)!))
  const isStray = (key: string): boolean => {
    if (!key.startsWith(ownStem) || key === own || /(?:~|\.tmp-\w+|\.json)$/.test(key)) return false
    if (key.startsWith(own) && /^\W.*\b(?:ya?ml|yam|ymal)\b|^\W(?:ya?ml|yam|ymal)/.test(key.slice(own.length))) return true
    // `paie.yaml`, `paie.csv.txt`, or `paie.xlsx.yaml` once the workbook has become a CSV.
    const isNear = /^(?:\.\w+)?\.(?:ya?ml|txt)(?:\.txt)?$/.test(key.slice(ownStem.length))
    const owner = key.replace(/\.ya?ml(?:\.txt)?$|\.txt$/, '')
    return isNear && (owner === own || !names.has(owner)) && holdsSettings(folder, beside(key))
  }
  const read = [`${own}.yaml`, `${own}.yml`].filter((key) => names.has(key))
  const stray = read.length > 0 ? read[1] : [...names.keys()].find(isStray)
  if (stray) throw new Problem({ ...straySettings(posix.basename(beside(stray)), `${base}.yaml`), file: beside(stray) })
}
