/** Names inside the bag are plain ASCII, so that any unzip tool, file system and `sha256sum` agree on them. */
import { posix } from 'node:path'
import { deviceName } from '../../corpus/read/paths.ts'

const LONGEST = 100

function plain(name: string): string {
  const ascii = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\w.+-]|\.$/gu, '_')
    .slice(-LONGEST)
  return ascii === '' || deviceName.test(ascii) ? `_${ascii}` : ascii
}

/** For each path, one that differs from every other by more than its case. */
export function plainPaths(paths: string[]): Map<string, string> {
  const given = new Map<string, string>([['.', '.']])
  const taken = new Set<string>()
  const lastCopy = new Map<string, number>()
  const assign = (path: string): string => {
    if (given.has(path)) return given.get(path)!
    const [folder, name] = [assign(posix.dirname(path)), plain(posix.basename(path))]
    const wanted = posix.join(folder, name)
    let [stored, copy] = [wanted, lastCopy.get(wanted) ?? 1]
    while (taken.has(stored.toLowerCase())) stored = posix.join(folder, `${++copy}_${name}`)
    lastCopy.set(wanted, copy)
    taken.add(stored.toLowerCase())
    given.set(path, stored)
    return stored
  }
  return new Map(paths.map((path) => [path, assign(path)]))
}

/** Whether a path from an archive stays inside the folder that `placeIn` unpacks it to. */
export function isContained(path: string): boolean {
  return path.split('/').every((name) => !/^\.{0,2}$|^\.git$/i.test(name) && !name.includes('\0'))
}
