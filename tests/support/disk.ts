import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'

/** Only Linux can limit the size of the files that a given process writes. */
export const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0

/** Every file under a folder, with what it holds. */
export function contentsOf(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => statSync(join(folder, file)).isFile())
  return Object.fromEntries(files.map((file) => [file, readFileSync(join(folder, file), 'latin1')]))
}
