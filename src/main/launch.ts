/** What the executable was started for: a command, or windows on what was dropped on it or opened with it. */
import { existsSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

export type Launch = { command: string[] } | { paths: string[] }

const isSwitch = (arg: string): boolean => arg.startsWith('-')
const commandSwitch = /^(-[hVC]|--(help|version|corpus)(=|$))/

export const isArchive = (path: string): boolean => /\.zip$/i.test(path)

/** Linux desktops may give a file as an address. */
export const pathsIn = (args: string[]): string[] =>
  args.filter((arg) => !isSwitch(arg)).map((arg) => resolve(arg.startsWith('file:///') ? fileURLToPath(arg) : arg))

export async function launchOf(given: string[]): Promise<Launch> {
  // A first `--` keeps what follows from Electron and Chromium.
  const args = (given[0] === '--' ? given.slice(1) : given).filter((arg) => arg !== '--no-sandbox')
  const paths = pathsIn(args)
  if (args.some((arg) => commandSwitch.test(arg)) || !paths.every((path) => isArchive(path) || existsSync(path)))
    return { command: args }
  if (paths.length === 0) return { paths }
  // A folder may well be called `check` or `export`.
  const { isCommand } = await import('../cli/program.ts')
  return args.some(isCommand) ? { command: args } : { paths }
}

/** The corpus that a file or folder belongs to, if any. */
export async function corpusAround(path: string): Promise<string | undefined> {
  const { holdsCorpus } = await import('../corpus/corpus.ts')
  let folder = path
  while (!holdsCorpus(folder) && dirname(folder) !== folder) folder = dirname(folder)
  return holdsCorpus(folder) ? folder : undefined
}
